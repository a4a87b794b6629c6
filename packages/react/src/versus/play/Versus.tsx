import { useCallback, useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { useBrowserLayoutEffect } from '../../addons/use-browser-layout-effect.ts';
import { pollGamepads } from '../../addons/gamepad/poll.ts';
import { useRecordsDatabase } from '../../addons/records/use-records.ts';
import { useTetrisAddon, useTetrisControls, useTetrisPreferences } from '../../core.ts';
import { createMatch, type MatchOptions, type Player } from '../../engine.ts';
import { MatchProvider, MatchScreen, type MatchSettings, type RootProps } from '../screen/MatchScreen.tsx';
import { matchTitle, roundTitle, Tally } from '../screen/results.tsx';
import { forBoth, type Seat } from '../screen/sides.ts';
import { useVersusWords } from '../use-words.ts';
import { createLocalMatch, type Host, type MatchResult } from './local-match.ts';
import { Ending, Lobby, Pause } from './notices.tsx';
import { PauseButton } from './PauseButton.tsx';
import { sharedKeysOf } from './shared-keys.ts';
import { SharedKeys } from './SharedKeys.tsx';
import { StrengthPicker } from './StrengthPicker.tsx';
import { BEATEN_MARK, isStrength, STRONGEST, suggestedAfter, useStrongestBeaten } from './strengths.ts';

/** The props of `Versus`. A change to an option of the match applies to the next one. */
export interface VersusProps
  extends MatchSettings, RootProps, Pick<MatchOptions, 'firstTo' | 'seed' | 'startLevel' | 'setup'> {
  /**
   * The bot, or a second player at the same keyboard. A change leaves the match in hand.
   * @default 'bot'
   */
  opponent?: 'bot' | 'local';
  /**
   * The bot's, from 1 to 10, until the player picks another.
   * @default one above the strongest that the records know to be beaten
   */
  strength?: number;
  /** Hears the end of each match that is played out. */
  onMatchOver?: (result: MatchResult) => void;
  /** The address of your page that gives `location.hash` to a `MatchViewer`. With it the result links to the match. */
  viewerUrl?: string;
  /** Shown above the boards. */
  header?: ReactNode;
  /** Add-ons, such as `<Sound />`. They get the first player's game. */
  children?: ReactNode;
}

type TableProps = Omit<VersusProps, Exclude<keyof MatchSettings, 'keyScope'>>;

/** A lone pad goes to the second player, which leaves the first the whole keyboard. */
const padsOfTwo =
  (player: Player) =>
  (pads: Gamepad[]): Gamepad[] =>
    pads.length > 1 ? pads.slice(player, player + 1) : player ? pads : [];

function isAttended(root: HTMLElement | null, needsFocus: boolean): boolean {
  if (!root || root.querySelector('dialog[open]')) return false;
  return !needsFocus || root.contains((root.getRootNode() as Document | ShadowRoot).activeElement);
}

/** The player's pick stands until the site names another strength. */
function useStrength(given: number | undefined, beaten: number): [number, (strength: number) => void] {
  const [pick, setPick] = useState<{ strength: number; over: number | undefined }>();
  const strength = pick && pick.over === given ? pick.strength : (given ?? Math.min(STRONGEST, beaten + 1));
  return [strength, (picked) => setPick({ strength: picked, over: given })];
}

/** A match on this page. It goes inside a `MatchProvider`. */
export function LocalTable(props: TableProps): ReactElement {
  const { opponent = 'bot', firstTo = 2, seed, startLevel, setup, keyScope = 'focus', ...rest } = props;
  const { strength: givenStrength, onMatchOver, viewerUrl, ...screen } = rest;
  const isLocal = opponent === 'local';
  const words = useVersusWords();
  const { t } = words;
  const addon = useTetrisAddon();
  const controls = useTetrisControls();
  const { preferences } = useTetrisPreferences();
  const records = useRecordsDatabase();
  const beaten = useStrongestBeaten();
  const [strength, pickStrength] = useStrength(givenStrength, beaten);

  const host = useRef<Host>(null!);
  useBrowserLayoutEffect(() => {
    host.current = {
      nextTerms(last) {
        const next = (last && suggestedAfter(last)) ?? strength;
        if (!isLocal) pickStrength(next);
        const options = { firstTo, startLevel, setup, seed: seed ?? Math.floor(Math.random() * 2 ** 32) };
        return { options, strength: isLocal ? null : next };
      },
      keysOf: (player) => (isLocal ? sharedKeysOf(preferences, player) : undefined),
      isAttended: () => isAttended(addon.getRoot(), keyScope === 'focus'),
      onMatchOver(result) {
        if (result.winner === 0 && result.strength && !result.assisted) {
          void records?.highMark(BEATEN_MARK, result.strength);
        }
        onMatchOver?.(result);
      },
    };
  });

  const [match] = useState(() => createLocalMatch(host));
  const { phase, terms, wins, rounds, attack, result } = useStore(match.store);

  const seat = useCallback<Seat>(
    (player, side) => {
      const unseat = match.seat(player, side);
      const plays = isLocal || !player;
      const stopPolling =
        plays && pollGamepads(side.addon, side.controls, isLocal ? padsOfTwo(player) : undefined);
      return () => {
        if (stopPolling) stopPolling();
        unseat();
      };
    },
    [match, isLocal],
  );

  useEffect(() => {
    if (terms && isLocal !== (terms.strength === null)) match.leave();
  }, [match, terms, isLocal]);

  function leave(): void {
    controls.focus();
    match.leave();
  }

  const names = forBoth((player) => {
    if (isLocal) return t('versus.player', { number: player + 1 });
    return player ? t('versus.bot', { strength: terms?.strength ?? strength }) : t('versus.you');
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
          <StrengthPicker strength={strength} beaten={beaten} onChange={pickStrength} />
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
      seat={seat}
      players={isLocal ? 'two' : 'one'}
      firstTo={terms?.options.firstTo ?? firstTo}
      standings={forBoth((player) => ({ name: names[player], wins: wins[player], attack: attack[player] }))}
      notice={notices[phase]}
      news={betweenRounds ? `${title} ${wins.join(' : ')}` : ''}
      betweenRounds={betweenRounds}
      corner={phase === 'playing' && <PauseButton />}
      data-phase={phase}
    />
  );
}

function checkProps({ opponent = 'bot', strength, firstTo, seed, startLevel, setup }: VersusProps): void {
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
  const { countdownMs = 1800, captureEscape, onError, ...table } = rest;
  const settings = { locale, messages, theme, ghost, patterns, skin, keys, handling, captureEscape, onError };

  return (
    <MatchProvider {...settings} countdownMs={countdownMs} keyScope={table.keyScope}>
      <LocalTable {...table} />
    </MatchProvider>
  );
}
