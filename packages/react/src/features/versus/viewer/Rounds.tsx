import { BREAK_MS, forBoth, type Pair } from '@kostky/rules/internal';
import { loadReplay, type Timeline } from '@kostky/runtime';
import { useEffect, useMemo, useState, type ReactElement, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { useTetrisControls } from '../../../core.ts';
import { Button } from '../../../core/components/Button.tsx';
import type { RootProps } from '../../../core/components/ScreenFrame.tsx';
import type { Player } from '../../../engine.ts';
import { ReviewSlot } from '../../../shared/game/review-slot.tsx';
import { Controls } from '../../viewer/Controls.tsx';
import { handleKey } from '../../viewer/keys.ts';
import { usePlayback } from '../../viewer/use-playback.ts';
import { useMatchGames } from '../screen/MatchProvider.tsx';
import { MatchScreen } from '../screen/MatchScreen.tsx';
import { matchTitle, roundTitle, Tally } from '../screen/results.tsx';
import { useVersusWords } from '../use-words.ts';

/** A verified match, or two games of a race or a battle. Those have a `firstTo` of 0. */
export interface PlayedMatch {
  rounds: readonly { replays: Pair<string>; finished: boolean; winner: Player | null }[];
  status: 'playing' | 'over';
  winner: Player | null;
  forfeitedBy: Player | null;
  options: { firstTo?: number };
}

export interface PlayerProps extends RootProps {
  autoPlay?: boolean | undefined;
  autoFocus?: boolean | undefined;
  /** Picks among the games of a larger match. */
  picker?: ReactNode;
  children?: ReactNode;
}

interface RoundsProps extends PlayerProps {
  match: PlayedMatch;
  names: Pair<string>;
  /** The match as text. Two games of a race or a battle have none. */
  record?: string;
  /** The side whose review comes first. */
  reviewed?: Player;
}

function loadVerified(replay: string): Timeline {
  const loaded = loadReplay(replay);
  if (!loaded.ok) throw new Error(`kostky: ${loaded.message}`);
  return loaded.value;
}

export function Rounds({
  match,
  names,
  record,
  reviewed = 0,
  picker,
  autoPlay,
  autoFocus,
  ...root
}: RoundsProps): ReactElement {
  const words = useVersusWords();
  const { t } = words;
  const controls = useTetrisControls();
  const [{ runtime }] = useMatchGames();
  const [shown, setShown] = useState({ index: 0, plays: !!autoPlay });
  const { rounds } = match;
  const round = rounds[shown.index]!;
  const isLast = round === rounds.at(-1);
  const timelines = useMemo(() => round.replays.map(loadVerified), [round]);
  const playback = usePlayback(timelines, false);
  const ended = useStore(playback.store, (state) => state.ended);

  useEffect(() => {
    if (shown.plays) playback.play();
  }, [playback, shown]);

  useEffect(() => {
    if (autoFocus) controls.focus();
  }, [autoFocus, controls]);

  useEffect(() => {
    if (!ended || isLast) return;
    return runtime.after(BREAK_MS, () => setShown(({ index }) => ({ index: index + 1, plays: true })));
  }, [runtime, ended, isLast]);

  const decided = rounds.slice(0, shown.index + Number(ended));
  const wins = forBoth((player) => decided.filter(({ winner }) => winner === player).length);
  const verdict = { names, isOwn: false };
  const { firstTo = 0 } = match.options;
  const forfeit =
    isLast &&
    match.forfeitedBy !== null &&
    t('versus.forfeit', { name: `\u2068${names[match.forfeitedBy]}\u2069` });
  const title =
    isLast && match.status === 'over'
      ? matchTitle(words, { ...verdict, winner: match.winner })
      : round.finished
        ? roundTitle(words, { ...verdict, winner: round.winner })
        : t('versus.unfinished');

  return (
    <MatchScreen
      {...root}
      aria-label={t('versus.viewer')}
      tabIndex={0}
      onKeyDown={(event) => handleKey(event, playback)}
      players="none"
      firstTo={firstTo}
      standings={forBoth((player) => ({ name: names[player], wins: wins[player] }))}
      notice={
        ended &&
        firstTo > 0 && (
          <>
            <Tally title={title} wins={wins} />
            {forfeit && <div className="kostky-note">{forfeit}</div>}
          </>
        )
      }
      news={ended && firstTo ? `${title} ${forfeit || ''}`.trim() : ''}
      header={
        <div className="kostky-inline kostky-rounds">
          {picker}
          {firstTo > 0 &&
            rounds.map((_, index) => (
              <Button
                key={index}
                aria-pressed={index === shown.index}
                onClick={() => setShown({ index, plays: true })}
              >
                {t('versus.round', { number: index + 1 })}
              </Button>
            ))}
          <ReviewSlot replay={record ?? round.replays} player={reviewed} names={names} />
        </div>
      }
      footer={<Controls playback={playback} totalMs={timelines[0]!.end.state.elapsedMs} />}
    />
  );
}
