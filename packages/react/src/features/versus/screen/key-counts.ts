// A replay holds moves and not presses, so these figures are counted as the rounds are played.
import type { Pair } from '@kostky/rules/internal';
import { cleanUpAll, type Cleanup } from '@kostky/runtime';
import { useEffect } from 'react';
import { useTetrisPreferences } from '../../../core.ts';
import { useLatest } from '../../../core/hooks/react-tools.ts';
import { createAddon } from '../../../core/store/addon.ts';
import { controlsFor } from '../../../core/store/controls.ts';
import type { GameStore } from '../../../core/store/state.ts';
import { gameOptions, type GameState } from '../../../engine.ts';
import { hasHalfTurn, judgePieces } from '../../training/finesse/judge.ts';

/** No match has more rounds. */
const KEPT_ROUNDS = 25;

export interface KeyCount {
  pieces: number;
  presses: number;
  faults: number;
  /** Some piece was moved without a press, as by a gesture. */
  isUncounted: boolean;
}

const roundsOf = new WeakMap<GameStore, KeyCount[]>();

function countKeys(store: GameStore, allowsHalfTurn: () => boolean): Cleanup {
  const [addon, controls] = [createAddon(store), controlsFor(store)];
  const rounds = roundsOf.get(store) ?? [];
  roundsOf.set(store, rounds);
  let options: unknown;

  function countOf(game: GameState): KeyCount {
    if (options !== gameOptions(game)) rounds.push({ pieces: 0, presses: 0, faults: 0, isUncounted: false });
    options = gameOptions(game);
    if (rounds.length > KEPT_ROUNDS) rounds.shift();
    return rounds.at(-1)!;
  }

  return cleanUpAll(
    addon.onPress(() => addon.getSession().countdown || countOf(controls.getState()).presses++),
    judgePieces(addon, controls, allowsHalfTurn, ({ state, faults, isUncounted }) => {
      const count = countOf(state);
      count.pieces++;
      count.faults += faults;
      count.isUncounted ||= isUncounted;
    }),
  );
}

/** Counts the presses of the first `players` games. */
export function useKeyCounts(games: Pair<GameStore>, players: number): void {
  const preferences = useLatest(useTetrisPreferences().preferences);
  useEffect(() => {
    const allowsHalfTurn = (): boolean => hasHalfTurn(createAddon(games[0]), preferences.current);
    return cleanUpAll(...games.slice(0, players).map((game) => countKeys(game, allowsHalfTurn)));
  }, [games, players, preferences]);
}

/** The sum over the last rounds, whose pieces are given, unless this page did not count them all. */
export function keyCountOf(store: GameStore, pieces: readonly number[]): KeyCount | undefined {
  const rounds = (roundsOf.get(store) ?? []).slice(-pieces.length);
  const isWhole = pieces.every(
    (count, index) => rounds[index]?.pieces === count && !rounds[index].isUncounted,
  );
  if (!isWhole || !rounds.some(({ presses }) => presses)) return undefined;
  return rounds.reduce((sum, round) => ({
    ...sum,
    pieces: sum.pieces + round.pieces,
    presses: sum.presses + round.presses,
    faults: sum.faults + round.faults,
  }));
}
