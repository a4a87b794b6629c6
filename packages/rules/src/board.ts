import { DOT, PIECE_TYPES, type Shape } from './pieces.ts';
import type { PieceType } from './types.ts';

export const WIDTH = 10;
export const HEIGHT = 20;
/** The `y` of the bottom row. */
export const FLOOR = 19;
/** The `y` of the highest hidden row. */
export const CEILING = -20;
export const FULL_ROW = 0b1111111111;

/** What a locked cell can be, by colour number: a piece's kind, or 7 for garbage. */
const COLOURS: (PieceType | 'G')[] = [...PIECE_TYPES, 'G'];

/** Locked cells. Rows run from the floor up and stop at the top of the stack, so a copy is short. */
export interface Board {
  /** Bit `x` is set where column `x` is filled. */
  readonly masks: readonly number[];
  /** Three bits a column: its colour number. */
  readonly colours: readonly number[];
}

export const letterAt = ({ masks, colours }: Board, x: number, y: number): PieceType | 'G' | null =>
  x >= 0 && x < WIDTH && ((masks[FLOOR - y] ?? 0) >> x) & 1
    ? COLOURS[(colours[FLOOR - y]! >> (3 * x)) & 7]!
    : null;

/** Builds a board from clean rows of notation, top row first. */
export function toBoard(rows: readonly string[]): Board {
  let board: Board = { masks: [], colours: [] };
  rows.forEach((row, index) =>
    [...row].forEach((letter, x) => {
      const colour = COLOURS.indexOf(letter as PieceType);
      if (colour >= 0) board = withPiece(board, colour, DOT, x, HEIGHT - rows.length + index, 0);
    }),
  );
  return board;
}

/** A row is tested eight bits along, which leaves room for a wall on either side. */
const WALLS = ~(FULL_ROW << 8);

export function fits({ masks }: Board, shape: Shape, x: number, y: number): boolean {
  if (y + shape.bottom > FLOOR || y + shape.top < CEILING) return false;
  for (let row = shape.top; row <= shape.bottom; row++) {
    const height = FLOOR - y - row;
    const taken = height < masks.length ? masks[height]! : 0;
    if (((taken << 8) | WALLS) & (shape.masks[row]! << (x + 8))) return false;
  }
  return true;
}

/** The `y` at which a piece that fits at `x, y` comes to rest. */
export function landingY(board: Board, shape: Shape, x: number, y: number): number {
  // Nothing is in the way above the stack.
  let landing = Math.max(y, FLOOR - board.masks.length - shape.bottom);
  while (fits(board, shape, x, landing + 1)) landing++;
  return landing;
}

/** The board with a piece's cells added, except for those above the row `topY`. */
export function withPiece(
  board: Board,
  kind: number,
  shape: Shape,
  x: number,
  y: number,
  topY: number,
): Board {
  const masks = board.masks.slice();
  const colours = board.colours.slice();
  for (const cell of shape.cells) {
    if (y + cell.y < topY) continue;
    const row = FLOOR - y - cell.y;
    while (masks.length <= row) {
      masks.push(0);
      colours.push(0);
    }
    masks[row]! |= 1 << (x + cell.x);
    colours[row]! |= kind << (3 * (x + cell.x));
  }
  return { masks, colours };
}

/** The `y` of each full row, from the top. */
export function fullRows({ masks }: Board): number[] {
  const rows = [];
  for (let row = masks.length; row--;) if (masks[row] === FULL_ROW) rows.push(FLOOR - row);
  return rows;
}

export function withoutFullRows({ masks, colours }: Board): Board {
  const stays = (_: number, row: number): boolean => masks[row] !== FULL_ROW;
  return { masks: masks.filter(stays), colours: colours.filter(stays) };
}

/** The board lifted by rows of garbage that all have one hole. */
export function withGarbage({ masks, colours }: Board, rows: number, hole: number): Board {
  return {
    masks: [...Array<number>(rows).fill(FULL_ROW & ~(1 << hole)), ...masks],
    colours: [...Array<number>(rows).fill(0o7777777777 & ~(7 << (3 * hole))), ...colours],
  };
}

/** Counts the rows that have garbage: the only colour with all three bits set. */
export const garbageRows = ({ colours }: Board): number =>
  colours.filter((row) => row & (row >> 1) & (row >> 2) & 0o1111111111).length;
