import { garbageRows, letterAt } from './board.ts';
import { totalRows } from './garbage.ts';
import type { ModeData } from './modes.ts';
import { rowsToFall } from './moves.ts';
import { PIECE_TYPES, pieceCells } from './pieces.ts';
import { pieceOf, type Game } from './state.ts';
import { msUntilStep } from './time.ts';
import type { Cell, GameState, Piece, PieceType, ResolvedOptions } from './types.ts';

const hasPiece = ({ status }: GameState): boolean => status === 'playing' || status === 'paused';

/** The game's options with the defaults filled in: the same object throughout one game. */
export const gameOptions = (state: GameState): ResolvedOptions => (state as Game).position.options;

/** The piece in play, or `null` before the start and after the end. */
export const activePiece = (state: GameState): Piece | null =>
  hasPiece(state) ? pieceOf(state as Game) : null;

/** The cells of the piece in play, or none. Cells above the board have a negative `y`. */
export const activeCells = (state: GameState): Cell[] =>
  hasPiece(state) ? pieceCells(pieceOf(state as Game)) : [];

/** How many rows the piece in play can fall, whether or not the rules show a ghost; 0 with no piece. */
export const dropDistance = (state: GameState): number => (hasPiece(state) ? rowsToFall(state as Game) : 0);

/** The cells where a hard drop would land, or none if there is no piece or the rules have no ghost. */
export function ghostCells(state: GameState): Cell[] {
  const rows = dropDistance(state);
  return gameOptions(state).rules.ghost ? activeCells(state).map(({ x, y }) => ({ x, y: y + rows })) : [];
}

/** As many coming pieces as the rules show. Before the start, the first is the one that will spawn. */
export function nextPieces(state: GameState): PieceType[] {
  const { kinds, next, options } = (state as Game).position;
  return kinds.slice(next, next + options.rules.previews).map((kind) => PIECE_TYPES[kind]!);
}

/** The piece that was put aside, if any. */
export const heldPiece = (state: GameState): PieceType | null =>
  PIECE_TYPES[(state as Game).position.held] ?? null;

/** What is locked in a cell: a piece's letter, `'G'` for garbage, or `null` if it is empty or off the board. */
export const cellAt = (state: GameState, x: number, y: number): PieceType | 'G' | null =>
  letterAt((state as Game).position.board, x, y);

/** Whole milliseconds, at least 1, until time alone changes the game; `Infinity` if it never will. */
export const msUntilNextStep = (state: GameState): number =>
  state.status === 'playing' ? msUntilStep(state as Game) : Infinity;

/** What is left until the goal: lines (rows of garbage in `dig`), else time, or `null` if it has neither. */
export function goalLeft(state: GameState): { lines: number } | { ms: number } | null {
  const { mode, board } = (state as Game).position;
  if (mode.garbageRows) return { lines: garbageRows(board) };
  if (mode.lines) return { lines: Math.max(0, mode.lines - state.lines) };
  return mode.ms ? { ms: mode.ms - state.elapsedMs } : null;
}

/** All the rows of garbage that wait to rise, ripe or not. */
export const incomingRows = (state: GameState): number => totalRows((state as Game).position.incoming);

/** The garbage that waits, oldest first, for a meter. A batch is ripe once `elapsedMs` reaches its `ripeAtMs`. */
export const incomingBatches = (state: GameState): readonly { rows: number; ripeAtMs: number }[] =>
  (state as Game).position.incoming;

/** A value whose identity changes whenever the locked cells may have. */
export const boardVersion = (state: GameState): unknown => (state as Game).position.board;

/** The game's mode as its `goal` and `versus` change it: the same object throughout one game. */
export const modeOf = (state: GameState): ModeData => (state as Game).position.mode;

/** Whether hold has been used since the last lock. */
export const isHoldUsed = (state: GameState): boolean => (state as Game).position.holdUsed;

/** Rows from the floor to the highest locked cell. */
export const stackHeight = (state: GameState): number => (state as Game).position.board.masks.length;

/** A value whose identity changes with the board, the queue, the held piece and the incoming rows. */
export const positionVersion = (state: GameState): unknown => (state as Game).position;

/** The rows that a versus game's clears have been worth, whether they were sent or cancelled garbage. */
export const totalAttack = (state: GameState): number => (state as Game).position.attack;
