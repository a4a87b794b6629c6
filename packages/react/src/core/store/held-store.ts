import type { GameOptions } from '@kostky/rules';
import { createGameStore, type GameStore } from './game-store.ts';
import { callApart } from './notifier.ts';
import type { TetrisStore } from './types.ts';

/**
 * What `createTetrisStore` hands out: the public face, with the store behind it.
 * @internal
 */
export interface HeldStore extends TetrisStore {
  inner: GameStore;
}

/** Makes a game to pass as `<TetrisProvider store={…}>`, for a site that wants to hold it outside React. */
export function createTetrisStore(options: GameOptions = {}): TetrisStore {
  const inner = createGameStore({ base: options });
  const store: HeldStore = {
    ...inner.controls,
    subscribe: (listener) => inner.view.subscribe(() => callApart(listener)),
    inner,
  };
  return store;
}
