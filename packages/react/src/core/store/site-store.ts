import type { GameOptions } from '@kostky/rules';
import { controlsFor, subscribeToGame } from './controls.ts';
import { createSoloStore } from './game-store.ts';
import type { GameStore } from './state.ts';
import type { TetrisStore } from './types.ts';

/** A symbol, so that a site's copy such as `{ ...store }` still leads to the game. */
const GAME_STORE = Symbol('game store');

type SiteStore = TetrisStore & { [GAME_STORE]?: GameStore };

export const toSiteStore = (store: GameStore): SiteStore => ({
  ...controlsFor(store),
  subscribe: (listener) => subscribeToGame(store, listener),
  [GAME_STORE]: store,
});

/** Makes a game to pass as `<TetrisProvider store={…}>`, for a site that wants to keep it outside React. */
export function createTetrisStore(options: GameOptions = {}): TetrisStore {
  return toSiteStore(createSoloStore({ base: options }));
}

export const gameStoreOf = (store: TetrisStore): GameStore | undefined => (store as SiteStore)[GAME_STORE];
