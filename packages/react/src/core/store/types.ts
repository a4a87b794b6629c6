import type { Action, GameState, Move, Outcome } from '@kostky/rules';
import type { Cleanup } from '../dom/listen.ts';
import type { Palette } from '../dom/palette.ts';
import type { KeyBindings } from '../preferences/keys.ts';

/** Who makes the moves of the current game. */
export type Driver = 'player' | 'bot' | 'replay';

/** What the store knows about the current game beyond its state. */
export interface Session {
  driver: Driver;
  /** A hint or a bot had a hand in this game. */
  assisted: boolean;
  /** The number on show while the game counts in: 3, 2, then 1. Absent at any other time. */
  countdown?: number;
}

/** The figures of a game that has ended. */
export interface GameResult<End = Outcome> {
  score: number;
  level: number;
  lines: number;
  pieces: number;
  elapsedMs: number;
  outcome: End;
  /** The text for `verifyReplay` and `ReplayViewer`; `null` if the game outgrew the limit of a replay. */
  replay: string | null;
  /** A hint or a bot had a hand in this game. */
  assisted: boolean;
}

/** Drives a game from outside. Every function keeps its identity and needs no `this`. */
export interface TetrisControls {
  /** Starts, resumes, or begins a new game after the end, moves focus to the game and brings it into view. */
  start: () => void;
  /** Pauses the player's game. */
  pause: () => void;
  /** Resumes a paused game and moves focus to it. */
  resume: () => void;
  /** Begins a new game, straight into play, and moves focus to it. */
  restart: () => void;
  /** Applies one action as the player. It never moves focus or counts in. */
  dispatch: (action: Action) => void;
  /** Makes a move and, for `left`, `right` and `softDrop`, repeats it until `release`. `source` tells fingers or devices apart. */
  press: (move: Move, source?: string) => void;
  /** Ends what `press` began with the same move and source. */
  release: (move: Move, source?: string) => void;
  /** The current state, for the selectors of `kostky/engine`. */
  getState: () => GameState;
  /** The current game as a replay; `null` if it outgrew the limit of a replay. */
  getReplay: () => string | null;
  /** Moves focus to the game without scrolling. */
  focus: () => void;
}

/** A game that lives outside React. Its clock runs while a `<TetrisProvider store={…}>` is mounted. */
export interface TetrisStore extends TetrisControls {
  /** Calls `listener` after each change; returns the undo. */
  subscribe: (listener: () => void) => Cleanup;
}

/** A key of an add-on's own. The game's bindings win a clash. */
export interface KeyClaim {
  /** Named as in the `keys` prop. */
  keys: readonly string[];
  /** What `KeyList` shows beside the keys. */
  label: string;
  onPress: () => void;
}

/** Runs a game that is one side of a match. Such a game has no result of its own, and is not saved. */
export interface Referee {
  /** Gets the player's wish in place of the game, which begins only by the add-on's `countIn` or `drive`. */
  onEnter: (entrance: 'start' | 'resume' | 'restart') => void;
  /** Hears each action that changed the game, time included, so that it can keep an exact copy. */
  onAction?: (action: Action, state: GameState) => void;
  /** For a shared keyboard: they outrank the player's own, and add-ons claim none. */
  keys?: Partial<KeyBindings>;
}

/** Paints over the board on each repaint. One unit of `context` is one cell; `colors` follow the theme. */
export type BoardLayer = (context: CanvasRenderingContext2D, state: GameState, colors: Palette) => void;
