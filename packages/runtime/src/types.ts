import type { Action, GameState } from '@kostky/rules';
import type { StoreApi } from 'zustand/vanilla';
import type { Cleanup } from './cleanup.ts';
import type { Clock } from './clock.ts';
import type { Events } from './events.ts';
import type { Play } from './play.ts';
import type { Policy } from './policy.ts';

export interface RuntimeState {
  /** The games, by their index. The first is the one that add-ons get. */
  readonly plays: readonly Play[];
  readonly policy: Policy;
  /** Time passes only between `run` and its cleanup. */
  readonly isRunning: boolean;
}

/** Gives timed actions to games: keys with their repeat, a bot, a replay or a remote player. */
export interface Source {
  /** Whole milliseconds, at least 1, until it next acts; `Infinity` while it has nothing to do. */
  dueIn: () => number;
  /** Makes the actions that are due. It is called after each step of time, and with 0 at the end of each update. */
  act: (passedMs: number) => void;
}

/** Hears an action that changed a game, with the game that it left. */
export type OnChange = (index: number, action: Action, game: GameState) => void;

/** What turns actions into new states: the game's reducer for each game alone, or a match's for both. */
export interface Reducer {
  apply: (index: number, action: Action, onChange: OnChange) => void;
  tick: (ms: number, onChange: OnChange) => void;
  /** Whole milliseconds until time alone changes a game. */
  msUntilStep: () => number;
}

/** Runs one or more games on one clock. */
export interface Runtime extends Omit<StoreApi<RuntimeState>, 'setState'>, Pick<Events, 'on' | 'queue'> {
  readonly clock: Clock;
  /** A game as it stands now, also in the middle of an update. */
  play: (index: number) => Play;
  /**
   * Plays the games up to `time`, does `work`, stores the outcome in one step and then delivers the events.
   * With a `time` of 0 no time passes. Inside another update it only does the work.
   */
  update: (work?: () => void, time?: number) => void;
  /** Applies an action to a game, with no time passing. Says whether the game changed. */
  apply: (index: number, action: Action) => boolean;
  /** Changes a game with no action and no event. An index past the last adds a game. */
  set: (index: number, changes: Partial<Play>) => void;
  remove: (index: number) => void;
  /** Starts or resumes every game but the replays, after a countdown of `ms`. */
  begin: (ms?: number) => void;
  /** When the countdown ends, by the clock; `undefined` while there is none. */
  countdownEndsAt: () => number | undefined;
  cancelCountdown: () => void;
  /** Pauses every game but the replays and cancels a countdown, if the policy allows it. */
  pause: (time?: number) => void;
  /** The time played so far. `game.elapsedMs` stands still between two updates; this runs on. */
  runningMs: (index: number) => number;
  /** Whether a step or a source is due by `time`. If not, an update would only move the clock. */
  isDueBy: (time: number) => boolean;
  addSource: (source: Source) => Cleanup;
  /** Runs a task on the runtime's timer, once the games have been played up to that moment. */
  after: (ms: number, task: () => void) => Cleanup;
  setPolicy: (policy: Policy) => Cleanup;
  setReducer: (reducer: Reducer) => Cleanup;
  /** Lets time pass until the cleanup. */
  run: () => Cleanup;
}
