// A race or a battle as its player sees it: their own board, and a strip about the others.
import { AIMS } from '@kostky/rules/internal';
import { useEffect, type ReactElement } from 'react';
import { useTetrisAddon, useTetrisControls } from '../../../core.ts';
import { Button } from '../../../core/components/Button.tsx';
import { useTouchScreen } from '../../../core/hooks/use-touch-screen.ts';
import { useKey } from '../../../shared/controls/use-key.ts';
import { revealBoard } from '../../../shared/game/page.ts';
import { seatsIn, TEAMS, useClient, useNames, useRoomWords, useView } from './context.ts';
import { livingIn, raceStandings, targetOf } from './figures.ts';
import { RoomField } from './RoomField.tsx';
import { useSampled } from './use-sampled.ts';
import { Wall } from './wall/Wall.tsx';

const AIM_KEY = 't';

function Figure({ label, value, total }: { label: string; value: string; total: number }): ReactElement {
  return (
    <div>
      <div className="kostky-label">{label}</div>
      <div className="kostky-strip-figure">
        {value}
        <span>/{total}</span>
      </div>
    </div>
  );
}

function BattleStrip({ seat }: { seat: number }): ReactElement {
  const { t, formatNumber, formatKey } = useRoomWords();
  const { games, send } = useClient();
  const view = useView();
  const nameOf = useNames();
  const byTouch = useTouchScreen();
  const { aim = 'even', attacker = null, team = null } = view.entrants[seat] ?? {};
  const target = useSampled(() => targetOf(view, seat, games.at));
  const changeAim = (): void => send({ type: 'aim', aim: AIMS[(AIMS.indexOf(aim) + 1) % AIMS.length]! });
  useKey([AIM_KEY], t('room.aim'), changeAim);

  return (
    <div className="kostky-strip">
      <Figure
        label={t('room.living')}
        value={formatNumber(livingIn(view).length)}
        total={seatsIn(view.entrants).length}
      />
      {team !== null && (
        <div className="kostky-strip-team" data-team={team}>
          {t(TEAMS[team]!)}
        </div>
      )}
      <div className="kostky-strip-attacker" data-none={attacker === null || undefined}>
        <div className="kostky-label">{t('room.attacker')}</div>
        <bdi>{attacker === null ? '–' : nameOf(attacker)}</bdi>
      </div>
      {/* The focus stays on the game, or the next Space would press it. */}
      <Button className="kostky-aim" onMouseDown={(event) => event.preventDefault()} onClick={changeAim}>
        <span className="kostky-label">
          {t('room.aim')}
          {!byTouch && <kbd className="kostky-key">{formatKey(AIM_KEY)}</kbd>}
        </span>
        <bdi>{target === undefined ? '–' : nameOf(target)}</bdi>
        <span className="kostky-aim-name">{t(`room.aim.${aim}`)}</span>
      </Button>
    </div>
  );
}

function RaceStrip({ seat }: { seat: number }): ReactElement {
  const { t, formatNumber } = useRoomWords();
  const { games } = useClient();
  const { getState } = useTetrisControls();
  const view = useView();
  const place = useSampled(
    () =>
      raceStandings(view, (other) => (other === seat ? getState() : games.at(other))).findIndex(
        (row) => row.seat === seat,
      ) + 1,
  );
  return (
    <div className="kostky-strip">
      <Figure label={t('room.place')} value={formatNumber(place)} total={seatsIn(view.entrants).length} />
    </div>
  );
}

export function OwnRound({ seat }: { seat: number }): ReactElement {
  const addon = useTetrisAddon();
  const { focus } = useTetrisControls();
  const { setup, entrants, matchNumber } = useView();
  const byTouch = useTouchScreen();

  useEffect(() => {
    focus();
    revealBoard(addon);
  }, [addon, focus, matchNumber]);

  const Strip = setup.format === 'battle' ? BattleStrip : RaceStrip;
  return (
    <>
      <RoomField seat={seat}>
        <Strip seat={seat} />
      </RoomField>
      {/* A phone has neither the room nor the time for it. */}
      {!byTouch && (
        <div className="kostky-others">
          <Wall seats={seatsIn(entrants).filter((other) => other !== seat)} />
        </div>
      )}
    </>
  );
}
