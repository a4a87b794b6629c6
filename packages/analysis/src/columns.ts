// A board for searches that must not allocate: a number for each column, with bit `n` for the row `n` above the floor.
import { FLOOR, WIDTH, type Board, type Shape } from '@kostky/rules/internal';

export type Columns = Int32Array;

/** Enough for the highest spawn and a kick above it. What is higher is left out. */
export const ROWS = 28;
export const ALL_ROWS = 2 ** ROWS - 1;

export const heightOf = (column: number): number => 32 - Math.clz32(column);

/** The lowest `count` rows. */
export const rowsBelow = (count: number): number => (1 << count) - 1;

export function countBits(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** Turns the `y` of a piece's box into the row of its top, counted from the floor. */
export const rowOf = (y: number): number => FLOOR - y;

export function toColumns({ masks }: Board): Columns {
  return Int32Array.from({ length: WIDTH }, (_, x) =>
    masks.slice(0, ROWS).reduce((column, mask, row) => column | (((mask >> x) & 1) << row), 0),
  );
}

export function copyColumns(from: Columns, to: Columns): void {
  for (let x = 0; x < WIDTH; x++) to[x] = from[x]!;
}

export function addPiece(columns: Columns, { cells }: Shape, x: number, row: number): void {
  for (let index = 0; index < cells.length; index++) {
    const cell = cells[index]!;
    columns[x + cell.x]! |= 1 << (row - cell.y);
  }
}

export function fullRowsOf(columns: Columns): number {
  let full = ALL_ROWS;
  for (let x = 0; x < WIDTH && full; x++) full &= columns[x]!;
  return full;
}

export function removeRows(columns: Columns, rows: number): void {
  while (rows) {
    const below = rowsBelow(heightOf(rows) - 1);
    for (let x = 0; x < WIDTH; x++) columns[x] = (columns[x]! & below) | ((columns[x]! >> 1) & ~below);
    rows &= below;
  }
}
