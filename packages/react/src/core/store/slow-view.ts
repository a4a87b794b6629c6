import { positionVersion } from '@kostky/rules/internal';
import type { ReadableStore, StoreState } from './state.ts';

/** What changes with every key. */
const QUICK: (keyof StoreState)[] = ['game', 'calledAt'];

function differsBeyondThePiece(
  now: StoreState,
  before: StoreState,
  slowNames: (keyof StoreState)[],
): boolean {
  const [game, earlier] = [now.game, before.game];
  return (
    game.status !== earlier.status ||
    game.score !== earlier.score ||
    positionVersion(game) !== positionVersion(earlier) ||
    slowNames.some((name) => now[name] !== before[name])
  );
}

/** The same store, silent while only the piece moves and time passes. Most listeners need no more. */
export function createSlowView({ getState, getInitialState, subscribe }: ReadableStore): ReadableStore {
  const listeners = new Set<Parameters<ReadableStore['subscribe']>[0]>();
  const slowNames = (Object.keys(getState()) as (keyof StoreState)[]).filter((name) => !QUICK.includes(name));
  subscribe((now, before) => {
    if (differsBeyondThePiece(now, before, slowNames)) listeners.forEach((listener) => listener(now, before));
  });

  return {
    getState,
    getInitialState,
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}
