import {
  createGame,
  gameOptions,
  type Action,
  type GameOptions,
  type GameState,
  type Handling,
  type Move,
} from '@kostky/rules';
import type { ReactNode } from 'react';
import { createStore, type StoreApi } from 'zustand/vanilla';
import type { BoardLayer, KeyClaim } from './addon.ts';
import type { PreferenceChanges } from './preferences.ts';
import { createRunner, type Runner } from './runner.ts';
import type { Driver, Session, TetrisControls } from './types.ts';

/** All that components render from. */
export interface Snapshot {
  game: GameState;
  session: Session;
  changes: PreferenceChanges;
  claims: KeyClaim[];
  layers: BoardLayer[];
  /** Each has its key. */
  overlayNodes: ReactNode[];
}

/** Where options come from; each source overrides those before it. */
interface OptionSources {
  base?: GameOptions;
  props?: GameOptions;
  addon?: GameOptions;
}

/** The store as the library's own parts see it. */
export interface GameStore {
  view: StoreApi<Snapshot>;
  runner: Runner;
  controls: TetrisControls;
  root?: HTMLElement | null;
  /** The handling in force, once a provider has worked it out. */
  handling?: Handling;
  /** When the public controls last made a move, so that a site's own button is not taken for leaving the game. */
  calledAt: number;
  /** Add-ons that have taken over the keyboard. */
  keyTakers: Set<(key: string, event: KeyboardEvent) => void>;
  /** Whether moves from the player count right now. */
  isLive: () => boolean;
  /** Applies an action for `driver`, who takes over by beginning a game. */
  drive: (driver: Driver, action: Action, time?: number) => void;
  /** Presses or releases a move at the time of an input event. */
  hold: (down: boolean, move: Move, source?: string, time?: number) => void;
  /** Sets options for the next game; they apply at once while the game is ready. */
  configure: (sources: OptionSources) => void;
  /** A ready game with the current options and, unless they or `seed` give one, a fresh seed. */
  nextGame: (seed?: number | string) => GameState;
}

export function createGameStore(sources: OptionSources): GameStore {
  const make = (
    fallbackSeed: number,
    { base, props, addon } = sources,
    seed?: number | string,
  ): GameState => {
    const options = { ...base, ...props, ...addon };
    return createGame({
      ...options,
      seed: seed ?? (options.seed === undefined ? fallbackSeed : options.seed),
    });
  };
  const freshSeed = (): number => Math.floor(Math.random() * 2 ** 32);
  const nextGame = (seed?: number | string): GameState => make(freshSeed(), sources, seed);
  /** It has the seed 0, so that the server and hydration agree, and is never played. */
  const placeholder = make(0);

  const runner = createRunner(
    placeholder,
    () => store.handling ?? gameOptions(runner.game).rules.handling,
    () => {
      const { game, session } = runner;
      const shown = view.getState();
      // A subscriber may call the controls, which would call it again for ever.
      if (game !== shown.game || session !== shown.session) view.setState({ game, session });
    },
  );
  const view = createStore<Snapshot>(() => ({
    game: runner.game,
    session: runner.session,
    changes: {},
    claims: [],
    layers: [],
    overlayNodes: [],
  }));

  function drive(driver: Driver, action: Action, time?: number): void {
    runner.transact(() => {
      const { status } = runner.game;
      const drives = runner.session.driver === driver;
      const restarts = action.type === 'restart';
      if (restarts || action.type === 'start') {
        const seed = restarts ? action.seed : undefined;
        // A ready game keeps the piece that its preview has promised.
        const keeps =
          status === 'ready'
            ? runner.game !== placeholder && seed === undefined
            : status !== 'over' && !restarts;
        if (!drives || !keeps) runner.replace(nextGame(seed), driver);
        runner.apply({ type: runner.game.status === 'paused' ? 'resume' : 'start' });
      } else if (drives) {
        runner.apply(action);
      }
    }, time);
  }

  const isLive = (): boolean => runner.game.status === 'playing' && runner.session.driver === 'player';

  function hold(down: boolean, move: Move, source?: string, time?: number): void {
    runner.transact(
      () => isLive() && (down ? runner.repeater.press : runner.repeater.release)(move, source),
      time,
    );
  }

  const focus = (): void => store.root?.focus({ preventScroll: true });

  const enterPlay = (type: 'start' | 'resume' | 'restart') => (): void => {
    focus();
    drive('player', { type });
  };

  const holdFromOutside =
    (down: boolean) =>
    (move: Move, source?: string): void => {
      store.calledAt = performance.now();
      hold(down, move, source);
    };

  const store: GameStore = {
    view,
    runner,
    controls: {
      start: enterPlay('start'),
      resume: enterPlay('resume'),
      restart: enterPlay('restart'),
      pause: () => drive('player', { type: 'pause' }),
      dispatch(action) {
        store.calledAt = performance.now();
        drive('player', action);
      },
      press: holdFromOutside(true),
      release: holdFromOutside(false),
      getState: () => runner.game,
      getReplay: () => runner.recorder.text(),
      focus,
    },
    calledAt: -Infinity,
    keyTakers: new Set(),
    isLive,
    drive,
    hold,
    nextGame,
    configure(changed) {
      const next = { ...sources, ...changed };
      // Made first, so that bad options throw now and change nothing.
      const game = make(freshSeed(), next);
      sources = next;
      if (runner.game.status === 'ready' && runner.session.driver === 'player') {
        runner.transact(() => runner.replace(game, 'player'));
      }
    },
  };
  return store;
}
