import type { Action, GameState, Move } from '@kostky/rules';
import type { Cleanup } from '@kostky/runtime';
import type { Palette } from '../dom/palette.ts';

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
  /** Applies one action as the player. It never moves focus or starts a countdown. */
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
  /** Calls `listener` after each change; returns the cleanup. */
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

/** Paints over the board on each repaint. One unit of `context` is one cell; `colors` follow the theme. */
export type BoardLayer = (context: CanvasRenderingContext2D, state: GameState, colors: Palette) => void;
