import type { Action, GameState, Move } from '@kostky/rules';
import type { Recorder } from '@kostky/rules/internal';
import type { ReactNode } from 'react';
import type { StoreApi } from 'zustand/vanilla';
import type { Cleanup } from '../dom/listen.ts';
import type { PreferenceChanges } from '../preferences/preferences.ts';
import { timeOwed, type Clock } from './clock.ts';
import type { Countdown } from './countdown.ts';
import type { OptionSources } from './next-game.ts';
import type { Pressed } from './repeat.ts';
import type { Stream } from './stream.ts';
import type { BoardLayer, Driver, KeyClaim, Referee, Session } from './types.ts';

/** The game in hand, and all that changes as it is played. */
export interface Play {
  game: GameState;
  session: Session;
  recorder: Recorder;
  pressed: Pressed;
  /** `null` while the game stands, or brings its own time as a replay does. */
  clock: Clock | null;
  countdown: Countdown | null;
  /** When the last game ended, by `performance.now()`. */
  endedAt: number;
}

export interface KeyedNode {
  key: number;
  node: ReactNode;
}

/** What add-ons have added. */
export interface Additions {
  /** Only the first counts. */
  referees: Referee[];
  claims: KeyClaim[];
  /** While there is one, keys go to these and not to the game. */
  keyTakers: ((key: string, event: KeyboardEvent) => void)[];
  layers: BoardLayer[];
  overlayNodes: KeyedNode[];
  figureNodes: KeyedNode[];
  resultNodes: KeyedNode[];
}

export type Entrance = 'start' | 'resume' | 'restart';

/** The only ways to change the store. A `time` is that of an input, by `performance.now()`; the default is now. */
export interface Actions {
  /** Plays the game up to now. */
  tick: () => void;
  /** Applies an action for `driver`, who takes over by beginning a game. */
  drive: (driver: Driver, action: Action, time?: number) => void;
  /** Starts, resumes or restarts for the player, after the countdown if there is one. */
  countIn: (entrance: Entrance) => void;
  press: (move: Move, source?: string, time?: number) => void;
  release: (move: Move, source?: string, time?: number) => void;
  releaseAll: () => void;
  load: (game: GameState, actions: readonly Action[], session: Session) => void;
  rewind: (actions: readonly Action[]) => void;
  reset: () => void;
  markAssisted: () => void;
  /** Sets options for the next game; they apply at once while the game is ready. */
  configure: (sources: OptionSources) => void;
  /** Takes the site's preferences. One that has changed outranks what the player chose before. */
  setDefaults: (defaults: PreferenceChanges) => void;
  setChanges: (changes: PreferenceChanges) => void;
  setCountdownMs: (ms: number) => void;
  setMounted: (mounted: boolean) => void;
  setRoot: (root: HTMLElement | null) => void;
  noteCall: () => void;
  add: <List extends keyof Additions>(list: List, item: Additions[List][number]) => Cleanup;
  redrawLayers: () => void;
}

export interface StoreState extends Play, Additions {
  optionSources: OptionSources;
  /** The site's preferences, once a provider has given them. */
  defaults: PreferenceChanges | null;
  /** The player's. */
  changes: PreferenceChanges;
  countdownMs: number;
  /** Time passes only while a provider is mounted. */
  mounted: boolean;
  root: HTMLElement | null;
  /** When the public controls last made a move, so that a site's own button is not taken for leaving the game. */
  calledAt: number;
  actions: Actions;
}

export type ReadableStore = Omit<StoreApi<StoreState>, 'setState'>;

/** A zustand store with no `setState`, and the stream of what its actions cause. */
export interface GameStore extends ReadableStore {
  /** For whatever does not show the piece's place or the time. */
  slow: ReadableStore;
  stream: Pick<Stream, 'on'>;
}

/** Whether moves from the player count right now. */
export const isLive = ({ game, session }: Play): boolean =>
  game.status === 'playing' && session.driver === 'player';

/** Whether the player is playing, or about to. */
export const isEngaged = (play: Play): boolean => isLive(play) || play.countdown !== null;

/** The time played so far. `game.elapsedMs` stands still between two steps; this runs on. */
export const runningMs = ({ game, clock }: Play): number =>
  game.elapsedMs + (clock ? timeOwed(clock, performance.now()).ms : 0);
