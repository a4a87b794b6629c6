import {
  createGame,
  gameOptions,
  type Action,
  type GameOptions,
  type GameState,
  type Handling,
  type Move,
} from '@kostky/engine';
import type { ReactNode } from 'react';
import { createStore, type StoreApi } from 'zustand/vanilla';
import type { BoardLayer, KeyClaim } from './addon.ts';
import type { PreferenceChanges } from './preferences.ts';
import { createRunner, type Runner } from './runner.ts';
import type { Driver, Session, TetrisControls, TetrisStore } from './types.ts';

/** All that components render from. */
export interface Snapshot {
  game: GameState;
  session: Session;
  changes: PreferenceChanges;
  claims: KeyClaim[];
  layers: BoardLayer[];
  overlayNodes: [key: number, node: ReactNode][];
}

/** The store as the library's own parts see it. */
export interface GameStore extends TetrisStore {
  view: StoreApi<Snapshot>;
  runner: Runner;
  controls: TetrisControls;
  root: HTMLElement | null;
  /** The `handling` prop. */
  handling?: Partial<Handling> | undefined;
  /** Counts calls of the public controls, so that a site's own button is not taken for leaving the game. */
  calls: number;
  /** Add-ons that have taken over the keyboard. */
  keyTakers: Set<(key: string, event: KeyboardEvent) => void>;
  /** Whether moves from the player count right now. */
  isLive: () => boolean;
  /** Applies an action for `driver`, who takes over by beginning a game. */
  drive: (driver: Driver, action: Action, time?: number) => void;
  /** Presses or releases a move at the time of an input event. */
  hold: (down: boolean, move: Move, source?: string, time?: number) => void;
  /** Pauses the player's game while it runs, and otherwise starts or resumes it. */
  toggle: () => void;
  /** Sets options for the next game; they apply at once while the game is ready. */
  configure: (from: 'props' | 'addon', options: GameOptions) => void;
  /** Puts a fresh, ready game in place. */
  reset: () => void;
}

export function createGameStore(base: GameOptions, props: GameOptions = {}): GameStore {
  const options = { props, addon: {} };
  /** The first game has the seed 0, so that the server and hydration agree. */
  let seeded = false;

  const runner = createRunner(
    createGame({ ...base, ...props }),
    () => ({
      ...gameOptions(runner.game).rules.handling,
      ...store.handling,
      ...view.getState().changes.handling,
    }),
    () => view.setState({ game: runner.game, session: runner.session }),
  );
  const { transact, apply, repeat } = runner;
  const view = createStore<Snapshot>(() => ({
    game: runner.game,
    session: runner.session,
    changes: {},
    claims: [],
    layers: [],
    overlayNodes: [],
  }));

  function nextGame(seed?: number | string, sources = options): GameState {
    const merged: GameOptions = { ...base, ...sources.props, ...sources.addon };
    return createGame({ ...merged, seed: seed ?? merged.seed ?? Math.floor(Math.random() * 2 ** 32) });
  }

  function replace(game: GameState, driver: Driver = 'player'): void {
    seeded = true;
    runner.replace(game, driver);
  }

  function drive(driver: Driver, action: Action, time?: number): void {
    transact(() => {
      const { status } = runner.game;
      const drives = runner.session.driver === driver;
      if (action.type !== 'start' && action.type !== 'restart') {
        if (drives) apply(action);
        return;
      }
      const restarts = action.type === 'restart';
      const seed = restarts ? action.seed : undefined;
      // A ready game keeps the piece that its preview has promised.
      const keeps = status === 'ready' ? seeded && seed === undefined : status !== 'over' && !restarts;
      if (!drives || !keeps) replace(nextGame(seed), driver);
      apply({ type: runner.game.status === 'paused' ? 'resume' : 'start' });
    }, time);
  }

  const isLive = (): boolean => runner.game.status === 'playing' && runner.session.driver === 'player';

  function hold(down: boolean, move: Move, source?: string, time?: number): void {
    transact(() => isLive() && (down ? repeat.press : repeat.release)(move, source), time);
  }

  function dispatch(action: Action): void {
    store.calls++;
    drive('player', action);
  }

  const focus = (): void => store.root?.focus({ preventScroll: true });

  const enterPlay = (type: 'start' | 'resume' | 'restart') => (): void => {
    focus();
    dispatch({ type });
  };

  const controls: TetrisControls = {
    start: enterPlay('start'),
    resume: enterPlay('resume'),
    restart: enterPlay('restart'),
    pause: () => dispatch({ type: 'pause' }),
    dispatch,
    press(move, source) {
      store.calls++;
      hold(true, move, source);
    },
    release: (move, source) => hold(false, move, source),
    getState: () => runner.game,
    getReplay: runner.getReplay,
    focus,
  };

  const store: GameStore = {
    ...controls,
    subscribe: (listener) => view.subscribe(() => listener()),
    view,
    runner,
    controls,
    root: null,
    calls: 0,
    keyTakers: new Set(),
    isLive,
    drive,
    hold,
    toggle: () => (isLive() ? controls.pause : controls.start)(),
    configure(from, next) {
      // Made first, so that bad options throw now and change nothing.
      const game = nextGame(undefined, { ...options, [from]: next });
      options[from] = next;
      if (runner.game.status === 'ready' && runner.session.driver === 'player') transact(() => replace(game));
    },
    reset: () => transact(() => replace(nextGame())),
  };
  return store;
}

/** Makes a game to pass as `<TetrisProvider store={…}>`, for a site that wants to hold it outside React. */
export function createTetrisStore(options: GameOptions = {}): TetrisStore {
  return createGameStore(options);
}
