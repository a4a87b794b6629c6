import { T, WIDTH, type Spin } from '@kostky/rules/internal';
import { countBits, heightOf, type Columns } from '../columns.ts';
import { threeCornerRows } from '../places.ts';
import { DONE, type Task } from './task.ts';

/** How many rows lack 0, 1, 2… cells. */
const rowsLacking = new Int32Array(WIDTH);

/** The cells that the `count` fullest rows lack. */
function cellsToFill(columns: Columns, count: number): number {
  let filled = 0;
  for (let x = 0; x < WIDTH; x++) filled |= columns[x]!;
  rowsLacking.fill(0);
  for (let row = heightOf(filled); row--;) {
    let lacking = WIDTH;
    for (let x = 0; x < WIDTH; x++) lacking -= (columns[x]! >> row) & 1;
    if (lacking < WIDTH) rowsLacking[lacking]!++;
  }
  let cells = 0;
  for (let lacking = 0; lacking < WIDTH; lacking++) {
    const rows = Math.min(count, rowsLacking[lacking]!);
    cells += rows * lacking;
    count -= rows;
  }
  return cells + count * WIDTH;
}

/** Its progress is the rows still to clear. */
export const linesTask = (lines: number, pieces: number): Task => ({
  start: lines,
  pieces,
  allows: () => true,
  after: (left, _columns, rows) => (countBits(rows) >= left ? DONE : left - countBits(rows)),
  isHopeless: (left, columns, count) => cellsToFill(columns, left) > 4 * count,
});

/** Whether some box has three corners filled, and room for a T. */
function hasSlot(columns: Columns): boolean {
  for (let x = 0; x < WIDTH; x++) {
    const empty = ~columns[x]!;
    const left = x > 0 ? ~columns[x - 1]! : 0;
    const right = x < WIDTH - 1 ? ~columns[x + 1]! : 0;
    const [above, below] = [empty >> 1, empty << 1];
    const centres = empty & ((left & right & (above | below)) | (above & below & (left | right)));
    if ((centres << 1) & threeCornerRows(columns, x - 1)) return true;
  }
  return false;
}

const isSpinEnough = (spin: Spin, mini: boolean | undefined): boolean =>
  spin === 'full' || (spin === 'mini' && !!mini);

/** Its progress is the pieces still to place, of which the last is the T. */
export const spinTask = (lines: number, mini: boolean | undefined, pieces: number): Task => ({
  start: pieces,
  pieces,
  spins: true,
  allows: (left, kind) => left > 1 || kind === T,
  after: (left, _columns, rows, spin) =>
    isSpinEnough(spin, mini) && countBits(rows) >= lines ? DONE : left - 1,
  isHopeless: (_left, columns, count, kinds) =>
    !kinds.includes(T) || (count === 1 && !hasSlot(columns)) || cellsToFill(columns, lines) > 4 * count,
});
