import {
  reduce,
  type Action,
  type GameEvent,
  type GameOptions,
  type GameState,
  type Outcome,
} from '@kostky/rules';
import { createElement, Fragment, useMemo, type ReactElement, type ReactNode } from 'react';
import { normalizeKey } from '../input/keys.ts';
import type { Palette } from '../render/palette.ts';
import { StoreContext, useProvided } from './context.ts';
import type { GameStore, Snapshot } from './game-store.ts';
import { callApart } from './notifier.ts';
import type { Driver, GameResult, Session, Undo } from './types.ts';
import { addTo } from './undo.ts';

/** A key of an add-on's own. The game's bindings win a clash. */
export interface KeyClaim {
  /** Named as in the `keys` prop. */
  keys: readonly string[];
  /** What `KeyList` shows beside the keys. */
  label: string;
  onPress: () => void;
}

/** Paints over the board on each repaint. One unit of `context` is one cell; `colors` follow the theme. */
export type BoardLayer = (context: CanvasRenderingContext2D, state: GameState, colors: Palette) => void;

/** What add-ons stand on. Each function that adds something returns its undo. */
export interface TetrisAddon {
  getSession: () => Session;
  /** The element of `TetrisRoot`; take `document` and `window` from it. */
  getRoot: () => HTMLElement | null;
  /** Calls `listener` after each change of the game, with no render. */
  subscribe: (listener: () => void) => Undo;
  /** Hears every event, whoever drives the game. */
  onEvent: (listener: (event: GameEvent, state: GameState) => void) => Undo;
  /** Hears the end of each game of the player's. `outcome` is `null` for one left after its first lock. */
  onGameEnd: (listener: (result: GameResult<Outcome | null>) => void) => Undo;
  claimKey: (claim: KeyClaim) => Undo;
  /** Keeps the game from acting on keys. `onKey` hears them instead, named as in the `keys` prop. */
  suspendKeys: (onKey?: (key: string, event: KeyboardEvent) => void) => Undo;
  /** Overrides the game props for each game from the next on, and at once while the game is ready. */
  setNextOptions: (options: GameOptions) => void;
  addLayer: (layer: BoardLayer) => Undo;
  /** Asks for a repaint, when a layer has something new to show. */
  redraw: () => void;
  /** Shows `node` in the overlay, under its button. */
  addToOverlay: (node: ReactNode) => Undo;
  /** Makes `state` the current game. `actions` are those that led to it. Unless a replay drives it, it is paused. */
  load: (state: GameState, actions: readonly Action[], session?: Partial<Session>) => void;
  /** Applies an action for `driver`. `start` and `restart` take over with a new game; other actions count only while it drives. */
  drive: (driver: Driver, action: Action) => void;
  /** Leaves the current game for a fresh, ready one of the player's. */
  reset: () => void;
  markAssisted: () => void;
}

function createAddon(store: GameStore): TetrisAddon {
  const { view, runner } = store;

  function add<List extends 'claims' | 'layers' | 'overlayNodes'>(list: List, item: Snapshot[List][0]): Undo {
    view.setState((snapshot) => ({ [list]: [...snapshot[list], item] }));
    return () => view.setState((snapshot) => ({ [list]: snapshot[list].filter((other) => other !== item) }));
  }

  return {
    getSession: () => runner.session,
    getRoot: () => store.root ?? null,
    subscribe: (listener) => view.subscribe(() => callApart(listener)),
    onEvent: (listener) => addTo(runner.eventListeners, listener),
    onGameEnd: (listener) => addTo(runner.endListeners, listener),
    claimKey: (claim) => add('claims', { ...claim, keys: claim.keys.map(normalizeKey) }),
    suspendKeys(onKey) {
      runner.transact(runner.repeater.releaseAll);
      return addTo(store.keyTakers, (key, event) => onKey?.(key, event));
    },
    setNextOptions: (options) => store.configure({ addon: options }),
    addLayer: (layer) => add('layers', layer),
    redraw: () => view.setState({}),
    addToOverlay(node) {
      const last = view.getState().overlayNodes.at(-1) as ReactElement | undefined;
      return add('overlayNodes', createElement(Fragment, { key: Number(last?.key ?? 0) + 1 }, node));
    },
    load(state, actions, { driver = 'player', assisted = false } = {}) {
      runner.transact(() => {
        runner.replace(driver === 'replay' ? state : reduce(state, { type: 'pause' }), driver);
        for (const action of actions) runner.recorder.add(action);
        runner.session = { driver, assisted };
      });
    },
    drive: (driver, action) => store.drive(driver, action),
    reset: () => runner.transact(() => runner.replace(store.nextGame(), 'player')),
    markAssisted() {
      if (runner.session.assisted) return;
      runner.transact(() => (runner.session = { ...runner.session, assisted: true }));
    },
  };
}

/** The seams for an add-on. `name`, such as `'<Sound>'`, goes into the error when there is no provider. */
export function useTetrisAddon(name = 'useTetrisAddon()'): TetrisAddon {
  const store = useProvided(StoreContext, name);
  return useMemo(() => createAddon(store), [store]);
}
