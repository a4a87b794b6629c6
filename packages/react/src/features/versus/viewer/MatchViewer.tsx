import { BREAK_MS, forBoth } from '@kostky/rules/internal';
import { loadReplay, type Timeline } from '@kostky/runtime';
import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { TetrisRoot, useTetrisControls, useTetrisMessages } from '../../../core.ts';
import { Button } from '../../../core/components/Button.tsx';
import type { RootProps } from '../../../core/components/ScreenFrame.tsx';
import { findReplay, verifyMatch, type Result } from '../../../engine.ts';
import { Controls } from '../../viewer/Controls.tsx';
import { handleKey } from '../../viewer/keys.ts';
import { usePlayback } from '../../viewer/use-playback.ts';
import { VIEWER_WORDS, type ViewerWord } from '../../viewer/words.ts';
import { MatchProvider, useMatchGames, type MatchSettings } from '../screen/MatchProvider.tsx';
import { MatchScreen } from '../screen/MatchScreen.tsx';
import { matchTitle, roundTitle, Tally } from '../screen/results.tsx';
import { useVersusWords } from '../use-words.ts';
import { strengthInLink } from './link.ts';

type VerifiedMatch = ReturnType<typeof verifyMatch> extends Result<infer Value> ? Value : never;

function loadVerified(replay: string): Timeline {
  const loaded = loadReplay(replay);
  if (!loaded.ok) throw new Error(`kostky: ${loaded.message}`);
  return loaded.value;
}

/** The props of `MatchViewer`. */
export interface MatchViewerProps
  extends Pick<MatchSettings, 'locale' | 'theme' | 'messages' | 'patterns' | 'skin'>, RootProps {
  /** The record of a match, or a link or a message that contains one. A bad one is explained in place of the boards. */
  record: string;
  /** The players' names. By default they are numbered, and a bot that the link names has its strength. */
  names?: readonly [string, string];
  /**
   * Starts playing once it has loaded. It does not take focus.
   * @default false
   */
  autoPlay?: boolean;
  /**
   * Takes focus with each match, so that its keys work at once.
   * @default false
   */
  autoFocus?: boolean;
}

interface RoundsProps extends RootProps, Pick<MatchViewerProps, 'names' | 'autoPlay' | 'autoFocus'> {
  match: VerifiedMatch;
  strength: number | null;
}

function Rounds({ match, strength, names: given, autoPlay, autoFocus, ...root }: RoundsProps): ReactElement {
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

  const names = forBoth(
    (player) =>
      given?.[player] ??
      (player && strength ? t('versus.bot', { strength }) : t('versus.player', { number: player + 1 })),
  );
  const decided = rounds.slice(0, shown.index + Number(ended));
  const wins = forBoth((player) => decided.filter(({ winner }) => winner === player).length);
  const verdict = { names, isOwn: false };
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
      firstTo={match.options.firstTo!}
      standings={forBoth((player) => ({ name: names[player], wins: wins[player] }))}
      notice={ended && <Tally title={title} wins={wins} />}
      news={ended ? title : ''}
      header={
        <div className="kostky-inline kostky-rounds">
          {rounds.map((_, index) => (
            <Button
              key={index}
              aria-pressed={index === shown.index}
              onClick={() => setShown({ index, plays: true })}
            >
              {t('versus.round', { number: index + 1 })}
            </Button>
          ))}
        </div>
      }
      footer={<Controls playback={playback} totalMs={timelines[0]!.end.state.elapsedMs} />}
    />
  );
}

function Refusal({ reason, ...root }: RootProps & { reason: string }): ReactElement {
  const { t } = useVersusWords();
  const replayWords = useTetrisMessages(VIEWER_WORDS);
  const isOwn = reason === 'notMatch' || reason === 'wrongGarbage';
  return (
    <TetrisRoot {...root} aria-label={t('versus.viewer')}>
      <div className="kostky-tile kostky-list kostky-refusal" role="alert">
        <div className="kostky-result">{t('versus.refused')}</div>
        <div>{isOwn ? t(`versus.${reason}`) : replayWords.t(`replay.${reason}` as ViewerWord)}</div>
      </div>
    </TetrisRoot>
  );
}

/** Plays a match side by side, round after round, with the controls of `ReplayViewer`. It fills its parent. */
export function MatchViewer(props: MatchViewerProps): ReactElement {
  const { record, names, autoPlay, autoFocus, id, className, style, ...settings } = props;
  const root = { id, className, style };
  const loaded = useMemo(() => verifyMatch(findReplay(record)), [record]);
  const strength = useMemo(() => (loaded.ok ? strengthInLink(record) : null), [loaded, record]);

  return (
    <MatchProvider {...settings} keyScope="none">
      {loaded.ok ? (
        <Rounds key={record} match={loaded.value} {...{ strength, names, autoPlay, autoFocus }} {...root} />
      ) : (
        <Refusal reason={loaded.reason} {...root} />
      )}
    </MatchProvider>
  );
}
