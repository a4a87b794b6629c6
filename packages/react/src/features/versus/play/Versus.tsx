import { forBoth, PLAYERS } from '@kostky/rules/internal';
import { cleanUpAll, createLocalMatch, type LocalMatchHost, type MatchResult } from '@kostky/runtime';
import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { useTetrisControls, useTetrisPreferences } from '../../../core.ts';
import type { RootProps } from '../../../core/components/ScreenFrame.tsx';
import { useBrowserLayoutEffect, useLatest } from '../../../core/hooks/react-tools.ts';
import { randomSeed } from '../../../core/store/next-game.ts';
import { createBot, createMatch, type MatchOptions } from '../../../engine.ts';
import { BEATEN_MARK, useRecordsDatabase } from '../../records/use-records.ts';
import { KeyHelp } from '../../../shared/controls/KeyHelp.tsx';
import { MatchProvider, useMatchGames, type MatchSettings } from '../screen/MatchProvider.tsx';
import { MatchScreen } from '../screen/MatchScreen.tsx';
import { matchTitle, roundTitle, Tally } from '../screen/results.tsx';
import { useVersusWords } from '../use-words.ts';
import { Ending, Lobby, Pause } from './notices.tsx';
import { PauseButton } from './PauseButton.tsx';
import { sharedKeysOf } from './shared-keys.ts';
import { SharedKeys } from './SharedKeys.tsx';
import { StrengthPicker } from './StrengthPicker.tsx';
import { isStrength, STRONGEST, suggestedAfter, useStrongestBeaten } from './strengths.ts';

export const COUNTDOWN_MS = 1800;

/** The props of `Versus`. A change to an option of the match applies to the next one. */
export interface VersusProps
  extends MatchSettings, RootProps, Pick<MatchOptions, 'firstTo' | 'seed' | 'startLevel' | 'setup'> {
  /**
   * The bot, or a second player at the same keyboard. A change leaves the current match.
   * @default 'bot'
   */
  opponent?: 'bot' | 'local';
  /**
   * The bot's, from 1 to 10, until the player picks another.
   * @default one above the strongest that the records know to be beaten
   */
  strength?: number;
  /** Called at the end of each match that is played out. */
  onMatchOver?: (result: MatchResult) => void;
  /** The address of your page that gives `location.hash` to a `MatchViewer`. With it the result links to the match. */
  viewerUrl?: string;
  /** Shown above the boards. */
  header?: ReactNode;
  /** Add-ons, such as `<Sound />`. They get the first player's game. */
  children?: ReactNode;
}

type LocalVersusProps = Omit<VersusProps, Exclude<keyof MatchSettings, 'keyScope'>>;

function isAttended(root: HTMLElement | null, needsFocus: boolean): boolean {
  if (!root || root.querySelector('dialog[open]')) return false;
  return !needsFocus || root.contains((root.getRootNode() as Document | ShadowRoot).activeElement);
}

/** The player's choice holds until the site names another strength. */
function useStrength(given: number | undefined, beaten: number): [number, (strength: number) => void] {
  const [pick, setPick] = useState<{ strength: number; over: number | undefined }>();
  const strength = pick && pick.over === given ? pick.strength : (given ?? Math.min(STRONGEST, beaten + 1));
  return [strength, (picked) => setPick({ strength: picked, over: given })];
}

/** A match on this page. It goes inside a `MatchProvider`. */
export function LocalVersus(props: LocalVersusProps): ReactElement {
  const { opponent = 'bot', firstTo = 2, seed, startLevel, setup, keyScope = 'focus', ...rest } = props;
  const { strength: givenStrength, onMatchOver, viewerUrl, ...screen } = rest;
  const isLocal = opponent === 'local';
  const words = useVersusWords();
  const { t } = words;
  const games = useMatchGames();
  const controls = useTetrisControls();
  const { preferences } = useTetrisPreferences();
  const records = useRecordsDatabase();
  const beaten = useStrongestBeaten();
  const [strength, pickStrength] = useStrength(givenStrength, beaten);

  const [{ runtime, getState }] = games;
  const host = useLatest<LocalMatchHost>({
    nextSetup(last) {
      const next = (last && suggestedAfter(last)) ?? strength;
      if (!isLocal) pickStrength(next);
      return {
        options: { firstTo, startLevel, setup, seed: seed ?? randomSeed() },
        strength: isLocal ? null : next,
      };
    },
    createBot: (strength) => createBot({ strength }),
    countdownMs: () => getState().countdownMs,
    isAttended: () => isAttended(getState().root, keyScope === 'focus'),
    onMatchOver(result) {
      if (result.winner === 0 && result.strength && !result.assisted) {
        void records?.highMark(BEATEN_MARK, result.strength);
      }
      onMatchOver?.(result);
    },
  });

  const [match] = useState(() => createLocalMatch(runtime, host));
  const { phase, setup: current, wins, rounds, result } = useStore(match.store);

  // The second player's gamepad starts a match too, whose keys the first game hears.
  useBrowserLayoutEffect(
    () => cleanUpAll(match.mount(), games[1].on('request', controls.focus)),
    [match, games, controls],
  );

  useBrowserLayoutEffect(() => {
    if (!isLocal) return;
    for (const player of PLAYERS)
      games[player].actions.set({ sharedKeys: sharedKeysOf(preferences, player) });
    return () => games.forEach(({ actions }) => actions.set({ sharedKeys: null }));
  }, [games, isLocal, preferences]);

  useEffect(() => {
    if (current && isLocal !== (current.strength === null)) match.leave();
  }, [match, current, isLocal]);

  function leave(): void {
    controls.focus();
    match.leave();
  }

  const names = forBoth((player) => {
    if (isLocal) return t('versus.player', { number: player + 1 });
    return player ? t('versus.bot', { strength: current?.strength ?? strength }) : t('versus.you');
  });
  const verdict = { winner: rounds.at(-1)?.winner ?? null, names, isOwn: !isLocal };
  const title = result
    ? matchTitle(words, { ...verdict, winner: result.winner })
    : roundTitle(words, verdict);
  const betweenRounds = phase === 'roundOver' || phase === 'over';

  const notices: Record<typeof phase, ReactNode> = {
    lobby: (
      <Lobby title={t(isLocal ? 'versus.twoPlayers' : 'versus.againstBot')} firstTo={firstTo}>
        {isLocal ? (
          <SharedKeys names={names} />
        ) : (
          <>
            <StrengthPicker strength={strength} beaten={beaten} onChange={pickStrength} />
            <KeyHelp />
          </>
        )}
      </Lobby>
    ),
    playing: null,
    paused: <Pause wins={wins} onLeave={leave} />,
    roundOver: <Tally title={title} wins={wins} />,
    over: result && <Ending {...{ title, names, result, viewerUrl }} onLeave={leave} />,
  };

  return (
    <MatchScreen
      {...screen}
      players={isLocal ? 'two' : 'one'}
      firstTo={current?.options.firstTo ?? firstTo}
      standings={forBoth((player) => ({ name: names[player], wins: wins[player] }))}
      notice={notices[phase]}
      news={betweenRounds ? `${title} ${wins.join(' : ')}` : ''}
      betweenRounds={betweenRounds}
      corner={phase === 'playing' && <PauseButton />}
      data-phase={phase}
    />
  );
}

export function checkProps({
  opponent = 'bot',
  strength,
  firstTo,
  seed,
  startLevel,
  setup,
}: VersusProps): void {
  if (opponent !== 'bot' && opponent !== 'local') {
    throw new Error(`kostky: <Versus opponent> must be "bot" or "local", not ${JSON.stringify(opponent)}.`);
  }
  if (strength !== undefined && !isStrength(strength)) {
    throw new Error(
      `kostky: <Versus strength> must be a whole number from 1 to ${STRONGEST}, not ${JSON.stringify(strength)}.`,
    );
  }
  // The engine names a bad option.
  createMatch({ firstTo, seed, startLevel, setup });
}

/** A match against the bot, or between two players at one keyboard. It fills its parent, as the arena does. */
export function Versus(props: VersusProps): ReactElement {
  checkProps(props);
  const { locale, messages, theme, ghost, patterns, skin, keys, handling, ...rest } = props;
  const { countdownMs = COUNTDOWN_MS, captureEscape, onError, ...local } = rest;
  const settings = { locale, messages, theme, ghost, patterns, skin, keys, handling, captureEscape, onError };

  return (
    <MatchProvider {...settings} countdownMs={countdownMs} keyScope={local.keyScope}>
      <LocalVersus {...local} />
    </MatchProvider>
  );
}
