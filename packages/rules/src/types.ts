import type { Goal, Mode } from './modes.ts';
import type { Rules, RulesName } from './rules.ts';

/** One of the seven pieces, named for the letter that it resembles. */
export type PieceType = 'I' | 'J' | 'L' | 'O' | 'S' | 'T' | 'Z';

/** Something a player does to the active piece. A move that the rules lack does nothing. */
export type Move =
  'left' | 'right' | 'softDrop' | 'hardDrop' | 'rotateCw' | 'rotateCcw' | 'rotate180' | 'hold';

/** What `reduce` takes. Moves and ticks do nothing unless the status is `'playing'`. */
export type Action =
  | { type: Move | 'start' | 'pause' | 'resume' }
  /** Goes from any status into a new game with the same options, and the same seed if none is given. */
  | { type: 'restart'; seed?: number | string }
  /** Lets a whole number of milliseconds pass. */
  | { type: 'tick'; ms: number }
  /** With `versus`, queues 1 to 40 rows with their hole in column 0 to 9, also during a pause. */
  | { type: 'garbage'; rows: number; hole: number };

/** A place on the board: `x` runs right from 0 to 9, `y` runs down from 0 to 19 and is negative above it. */
export interface Cell {
  x: number;
  y: number;
}

/** A piece in a place. `x` and `y` are the top-left corner of its box. */
export interface Piece {
  type: PieceType;
  /** Clockwise quarter turns since the spawn. */
  rotation: 0 | 1 | 2 | 3;
  x: number;
  y: number;
}

/** A prepared position, for puzzles, stories and tests. */
export interface Setup {
  /** Locked cells in board notation, aligned to the floor. In `dig` they replace the seeded garbage. */
  board?: string;
  /** Pieces dealt before the randomizer takes over, such as `'TIO'`; at most 1,000. */
  queue?: string;
  /** The first piece, placed exactly here, ahead of the queue. */
  active?: Piece;
  /** Lines that count as already cleared. @default 0 */
  lines?: number;
  /** The piece that is in the hold at the start. */
  hold?: PieceType;
}

/** What `createGame` takes. */
export interface GameOptions {
  /** A built-in rule set, or one of your own such as `{ ...modern, previews: 3 }`. @default 'classic' */
  rules?: RulesName | Rules;
  /** What ends the game. @default 'endless' */
  mode?: Mode;
  /** Decides the order of pieces: a finite number, or at most 256 characters. `7` equals `'7'`. @default 0 */
  seed?: number | string;
  /** The lowest level of the game, from 1 to 20. @default 1 */
  startLevel?: number;
  /** With `false`, nothing falls or locks by time. @default true */
  gravity?: boolean;
  /** A prepared position. @default an empty board */
  setup?: Setup;
  /** Ends the game as `'goal'`, in place of the mode's own goal. @default the mode's */
  goal?: Goal;
  /** Clears attack, garbage can arrive, and the level stays. It needs the endless mode. @default false */
  versus?: boolean;
}

/** A game's options, checked and with the defaults filled in. */
export interface ResolvedOptions {
  readonly rules: Rules;
  readonly mode: Mode;
  readonly seed: number | string;
  readonly startLevel: number;
  readonly gravity: boolean;
  readonly setup?: Setup;
  readonly goal?: Goal;
  readonly versus?: boolean;
}

/** Where a game stands. */
export type Status = 'ready' | 'playing' | 'paused' | 'over';

/** How a game ended: by reaching its goal, or by running out of room. */
export type Outcome = 'goal' | 'topOut';

/** The kind of T-spin that a lock made. */
export type Spin = 'none' | 'mini' | 'full';

/** Where the rows of a clear's attack went. */
export interface Attack {
  /** Rows for the opponent. */
  sent: number;
  /** Rows taken off the player's own incoming garbage. */
  cancelled: number;
}

/** Something that an action caused. */
export type GameEvent =
  | { type: 'start' }
  | { type: 'pause' }
  | { type: 'resume' }
  | { type: 'spawn' }
  | { type: 'shift' }
  | { type: 'rotate' }
  | { type: 'hold' }
  | { type: 'hardDrop'; rows: number }
  | {
      type: 'lock';
      /** Where it locked, before any rows were cleared or rose. */
      piece: Piece;
      spin: Spin;
      /** With `versus`: the rows of garbage that rose after it. */
      garbage?: number;
    }
  | {
      type: 'clear';
      /** The `y` of each cleared row before the clear, from the top. Never empty. */
      rows: readonly number[];
      spin: Spin;
      /** How many clearing locks came straight before this one; always 0 under rules without combos. */
      combo: number;
      /** Whether the clear earned the back-to-back bonus. */
      backToBack: boolean;
      /** Whether the clear earned the bonus for emptying the board. */
      perfect: boolean;
      /** All that the clear scored, bonuses included. */
      points: number;
      /** With `versus`: what the clear did with its attack. */
      attack?: Attack;
    }
  | { type: 'levelUp'; level: number }
  | { type: 'gameOver'; outcome: Outcome };

declare const madeByTheEngine: unique symbol;

/** A game at one instant: immutable, plain JSON. Read whatever is not listed here through the selectors. */
export interface GameState {
  readonly [madeByTheEngine]: true;
  readonly status: Status;
  /** `null` until the game is over. */
  readonly outcome: Outcome | null;
  readonly score: number;
  readonly level: number;
  /** Rows cleared. */
  readonly lines: number;
  /** Pieces locked. */
  readonly pieces: number;
  /** Time played, pauses left out. */
  readonly elapsedMs: number;
  /** What the last state-changing action caused, in order. */
  readonly events: readonly GameEvent[];
}

/** What a reader of text returns: a value, or a documented `reason` with a `message` in English. */
export type Result<T> = { ok: true; value: T } | { ok: false; reason: string; message: string };
