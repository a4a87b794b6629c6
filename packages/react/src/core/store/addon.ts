import type { Action, GameEvent, GameOptions, GameState, Move, Outcome } from '@kostky/rules';
import type { Cleanup, Driver, GameResult, Session } from '@kostky/runtime';
import type { ReactNode } from 'react';
import { normalizeKey } from '../dom/key-names.ts';
import { reportUnknownKeys } from '../preferences/keys.ts';
import { subscribeToGame } from './controls.ts';
import type { GameStore } from './state.ts';
import type { BoardLayer, KeyClaim } from './types.ts';

/** The API for add-ons. Each function that adds something returns a function that removes it. */
export interface TetrisAddon {
  getSession: () => Session;
  /** The element of `TetrisRoot`; take `document` and `window` from it. */
  getRoot: () => HTMLElement | null;
  /** Calls `listener` after each change of the game, with no render. */
  subscribe: (listener: () => void) => Cleanup;
  /** Called for every event, whoever drives the game, with the state and the session that its action left. */
  onEvent: (listener: (event: GameEvent, state: GameState, session: Session) => void) => Cleanup;
  /** Called at the end of each game of the player's. `outcome` is `null` for one left after its first lock. */
  onGameEnd: (listener: (result: GameResult<Outcome | null>) => void) => Cleanup;
  /** Called for each press of a move's key or button during play or a countdown, before its events. A repeat is no press. */
  onPress: (listener: (move: Move) => void) => Cleanup;
  claimKey: (claim: KeyClaim) => Cleanup;
  /** @internal */
  getKeyClaims: () => readonly KeyClaim[];
  /** Keeps the game from acting on keys. `onKey` hears them instead, named as in the `keys` prop. */
  suspendKeys: (onKey?: (key: string, event: KeyboardEvent) => void) => Cleanup;
  /** Overrides the game props for each game from the next on, and at once while the game is ready. */
  setNextOptions: (options: GameOptions) => void;
  addLayer: (layer: BoardLayer) => Cleanup;
  /** Asks for a repaint, when a layer has something new to show. */
  redraw: () => void;
  /** Shows `node` in the overlay, under its button. */
  addToOverlay: (node: ReactNode) => Cleanup;
  /** Shows `node` with the figure that decides the game, also during play. */
  addToFigures: (node: ReactNode) => Cleanup;
  /** Shows `node` in the overlay of a finished game, in place of its title and figures. */
  replaceResult: (node: ReactNode) => Cleanup;
  /** Makes `state` the current game. `actions` are those that led to it. Unless a replay drives it, it is paused. */
  load: (state: GameState, actions: readonly Action[], session?: Partial<Session>) => void;
  /** Puts the player's game where `actions` lead from its beginning. It stays the same game, and is now assisted. */
  rewind: (actions: readonly Action[]) => void;
  /**
   * Applies an action for `driver`. `start` and `restart` take over with a new game; other actions count only while it
   * drives. The game is first played up to `time`, by `performance.now()`: now by default, and with 0 no further.
   */
  drive: (driver: Driver, action: Action, time?: number) => void;
  /** Leaves the current game for a fresh, ready one of the player's. */
  reset: () => void;
  markAssisted: () => void;
}

let nodeCount = 0;

export function createAddon(store: GameStore): TetrisAddon {
  const { getState, actions, on } = store;

  return {
    getSession: () => getState().session,
    getRoot: () => getState().root,
    subscribe: (listener) => subscribeToGame(store, listener),
    onEvent: (listener) => on('event', listener),
    onGameEnd: (listener) => on('end', (result) => listener(result)),
    onPress: (listener) => on('press', listener),
    claimKey(claim) {
      reportUnknownKeys(`the keys for "${claim.label}"`, claim.keys);
      return actions.add('claims', { ...claim, keys: claim.keys.map(normalizeKey) });
    },
    getKeyClaims: () => getState().claims,
    suspendKeys(onKey) {
      actions.releaseAll();
      return actions.add('keyListeners', (key, event) => onKey?.(key, event));
    },
    setNextOptions: (options) => actions.configure({ addon: options }),
    addLayer: (layer) => actions.add('layers', layer),
    redraw: () => actions.set({ layers: [...getState().layers] }),
    addToOverlay: (node) => actions.add('overlayNodes', { key: ++nodeCount, node }),
    addToFigures: (node) => actions.add('figureNodes', { key: ++nodeCount, node }),
    replaceResult: (node) => actions.add('resultNodes', { key: ++nodeCount, node }),
    load: (state, played, { driver = 'player', assisted = false } = {}) =>
      actions.load(state, played, { driver, assisted }),
    rewind: actions.rewind,
    drive: actions.drive,
    reset: actions.reset,
    markAssisted: actions.markAssisted,
  };
}
