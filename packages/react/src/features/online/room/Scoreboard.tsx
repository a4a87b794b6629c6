// The figures beside the boards of a race or a battle.
import type { RoomMessage } from '@kostky/protocol';
import { pressureBy } from '@kostky/rules/internal';
import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { formatClock } from '../../../shared/game/format-clock.ts';
import { isolated } from '../screen/status.tsx';
import { seatsIn, TEAMS, useClient, useNames, useRoom, useRoomWords, useView } from './context.ts';
import { describeProgress, livingIn, raceStandings } from './figures.ts';
import { JoinPanel } from './JoinPanel.tsx';
import { useSampled } from './use-sampled.ts';

const NEWS_LINES = 4;
/** A smaller attack is no news. */
const NOTABLE_ROWS = 4;

function Section({
  label,
  className,
  children,
}: {
  label: string;
  className?: string;
  children: ReactNode;
}): ReactElement {
  return (
    <div className={className}>
      <div className="kostky-label">{label}</div>
      {children}
    </div>
  );
}

function Leaders({
  label,
  rows,
}: {
  label: string;
  rows: { name: string; figure: string; team?: number }[];
}): ReactElement | null {
  if (!rows.length) return null;
  return (
    <Section label={label} className="kostky-leaders">
      {rows.map(({ name, figure, team }, index) => (
        <div key={index} data-team={team}>
          <bdi>{name}</bdi>
          <span>{figure}</span>
        </div>
      ))}
    </Section>
  );
}

function Clock({ isBattle }: { isBattle: boolean }): ReactElement {
  const { t } = useRoomWords();
  const startsAt = useRoom((state) => state.startsAt);
  const seconds = useSampled(() =>
    startsAt === null ? 0 : Math.floor((performance.now() - startsAt) / 1000),
  );
  return (
    <Section label={t('time')}>
      <div className="kostky-room-clock">{formatClock(Math.max(0, seconds * 1000))}</div>
      {isBattle && pressureBy(seconds * 1000) > 0 && (
        <div className="kostky-pressure">{t('room.pressure')}</div>
      )}
      {seconds < 0 && (
        <div key={seconds} className="kostky-room-countdown" aria-hidden>
          {-seconds}
        </div>
      )}
    </Section>
  );
}

type Happening = Extract<RoomMessage, { type: 'attack' | 'out' }>;

function News(): ReactElement | null {
  const { t } = useRoomWords();
  const client = useClient();
  const nameOf = useNames();
  const [news, setNews] = useState<(Happening & { key: number })[]>([]);
  const name = (seat: number): string => isolated(nameOf(seat));

  useEffect(
    () =>
      client.listen((message) => {
        if (message.type !== 'out' && (message.type !== 'attack' || message.rows < NOTABLE_ROWS)) return;
        setNews((before) => [{ ...message, key: (before[0]?.key ?? 0) + 1 }, ...before].slice(0, NEWS_LINES));
      }),
    [client],
  );

  function describe(item: Happening): string {
    if (item.type === 'attack') return t('room.attack', { name: name(item.from), count: item.rows });
    const out = t('room.out', { name: name(item.seat) });
    return item.by === null ? out : `${out} (${name(item.by)})`;
  }

  if (!news.length) return null;
  return (
    <Section label={t('room.justNow')} className="kostky-happenings">
      {news.map((item) => (
        <div key={item.key}>{describe(item)}</div>
      ))}
    </Section>
  );
}

function BattleLeaders(): ReactElement {
  const { t, formatNumber } = useRoomWords();
  const view = useView();
  const nameOf = useNames();
  const { entrants } = view;
  const knockoutsOf = (seat: number): number => entrants[seat]!.knockouts ?? 0;
  const best = seatsIn(entrants)
    .filter(knockoutsOf)
    .sort((a, b) => knockoutsOf(b) - knockoutsOf(a));
  const teams = TEAMS.slice(0, view.setup.teams).map((word, team) => ({
    ...{ team, name: t(word) },
    figure: formatNumber(livingIn(view).filter((seat) => entrants[seat]!.team === team).length),
  }));
  if (teams.length) return <Leaders label={t('room.teams')} rows={teams} />;
  return (
    <Leaders
      label={t('room.mostKnockouts')}
      rows={best.slice(0, 3).map((seat) => ({ name: nameOf(seat), figure: formatNumber(knockoutsOf(seat)) }))}
    />
  );
}

function RaceLeaders(): ReactElement {
  const words = useRoomWords();
  const { games } = useClient();
  const view = useView();
  const nameOf = useNames();
  const rows = useSampled(() =>
    raceStandings(view, games.at)
      .slice(0, 8)
      .map(({ seat, game }) => ({ name: nameOf(seat), figure: describeProgress(game, words) })),
  );
  return <Leaders label={words.t('room.leading')} rows={rows} />;
}

export function Scoreboard(): ReactElement {
  const { t, formatNumber } = useRoomWords();
  const { games } = useClient();
  const view = useView();
  const seats = seatsIn(view.entrants);
  const isBattle = view.setup.format === 'battle';
  const playing = useSampled(() => livingIn(view).filter((seat) => !games.at(seat)?.outcome).length);

  return (
    <div className="kostky-scoreboard">
      <Section label={t('room.living')}>
        <div className="kostky-living">
          {formatNumber(playing)} <span>{t('room.outOf', { total: seats.length })}</span>
        </div>
      </Section>
      <Clock isBattle={isBattle} />
      {isBattle ? <BattleLeaders /> : <RaceLeaders />}
      <News />
      {!view.startWith && <JoinPanel isSmall />}
    </div>
  );
}
