import type { Board } from './board.ts';
import type { ModeData } from './modes.ts';
import { PIECE_TYPES } from './pieces.ts';
import type { Dice } from './random.ts';
import type { GameEvent, GameState, Outcome, Piece, ResolvedOptions, Status } from './types.ts';

/** Incoming rows of garbage that came together. */
export interface Batch {
  readonly rows: number;
  readonly hole: number;
  /** The game time from which they can rise. */
  readonly ripeAtMs: number;
}

/** The part of a game that changes only with a new piece or garbage. Shifts, turns and ticks share it untouched. */
export interface Position extends Dice {
  readonly options: ResolvedOptions;
  readonly mode: ModeData;
  board: Board;
  /** The queue. It is replaced once in seven pieces, and shared in between. */
  kinds: readonly number[];
  /** Where in the queue the next piece is. */
  next: number;
  /** The kind of the held piece, or −1. */
  held: number;
  holdUsed: boolean;
  /** How many locks in a row have cleared something. */
  streak: number;
  /** Whether the last clear was of four rows or a spin. */
  chain: boolean;
  /** The garbage that waits, oldest first. */
  incoming: readonly Batch[];
  /** All that the clears have been worth in versus. */
  attack: number;
}

export interface GameFields {
  status: Status;
  outcome: Outcome | null;
  score: number;
  level: number;
  lines: number;
  pieces: number;
  elapsedMs: number;
  events: GameEvent[];
  kind: number;
  rotation: number;
  x: number;
  y: number;
  /** The gravity timer. */
  fallUs: number;
  /** The lock timer. */
  lockMs: number;
  /** Lock resets used, or −1 if the piece has not rested since it last reached a new depth. */
  resets: number;
  /** The lowest row that any cell of the piece has reached. */
  depth: number;
  /** If the last movement was a turn, the number of its kick (a half turn counts as 1); otherwise 0. */
  kick: number;
  position: Position;
}

/** What stands behind a `GameState`. The reducer changes only a copy that it has just made. */
export type Game = GameFields & Omit<GameState, keyof GameFields>;

// Both copies name every field, because that is several times faster than a spread.
export const copyGame = (game: Game, events: GameEvent[]): Game =>
  ({
    status: game.status,
    outcome: game.outcome,
    score: game.score,
    level: game.level,
    lines: game.lines,
    pieces: game.pieces,
    elapsedMs: game.elapsedMs,
    events,
    kind: game.kind,
    rotation: game.rotation,
    x: game.x,
    y: game.y,
    fallUs: game.fallUs,
    lockMs: game.lockMs,
    resets: game.resets,
    depth: game.depth,
    kick: game.kick,
    position: game.position,
  }) satisfies GameFields as Game;

/** Gives a copied game a position of its own, to change. */
export function ownPosition(game: Game): Position {
  const { options, mode, board, random, kinds, next, held, holdUsed, streak, chain, incoming, attack } =
    game.position;
  return (game.position = {
    options,
    mode,
    board,
    random,
    kinds,
    next,
    held,
    holdUsed,
    streak,
    chain,
    incoming,
    attack,
  });
}

export const pieceOf = ({ kind, rotation, x, y }: Game): Piece => ({
  type: PIECE_TYPES[kind]!,
  rotation: rotation as Piece['rotation'],
  x,
  y,
});

export function end(game: Game, outcome: Outcome): void {
  game.status = 'over';
  game.outcome = outcome;
  game.events.push({ type: 'gameOver', outcome });
}
