import { I, PIECE_TYPES, T, WIDTH } from '@kostky/rules/internal';
import { countBits, heightOf, rowsBelow, type Columns } from '../columns.ts';
import { DONE, type Task } from './task.ts';

const J = PIECE_TYPES.indexOf('J');
const L = PIECE_TYPES.indexOf('L');

/**
 * Stripe the columns. J and L always cover two more cells of one stripe than of the other, a T two or none, an I four
 * or none, and the rest none. Clearing a row changes nothing in that, unlike on a chessboard.
 */
function canBalance(surplus: number, kinds: readonly number[], spare: number): boolean {
  let [hooks, tees, bars] = [0, 0, 0];
  for (let index = 0; index < kinds.length; index++) {
    const kind = kinds[index];
    if (index === spare) continue;
    if (kind === J || kind === L) hooks++;
    else if (kind === T) tees++;
    else if (kind === I) bars++;
  }
  const pairs = Math.abs(surplus) / 2;
  return pairs <= hooks + tees + 2 * bars && (tees > 0 || (pairs + hooks) % 2 === 0);
}

function isHopeless(height: number, columns: Columns, count: number, kinds: readonly number[]): boolean {
  const rows = rowsBelow(height);
  let [cells, surplus, barsNeeded] = [0, 0, 0];
  let isWalledLeft = true;
  for (let x = 0; x < WIDTH; x++) {
    const empty = rows & ~columns[x]!;
    const inColumn = countBits(empty);
    cells += inColumn;
    surplus += x & 1 ? inColumn : -inColumn;
    // No piece can ever lie across two columns that have no empty row in common.
    const isWalled = x === WIDTH - 1 || !(empty & ~columns[x + 1]!);
    if (isWalled && cells & 3) return true;
    if (isWalled && isWalledLeft) barsNeeded += inColumn >> 2;
    isWalledLeft = isWalled;
  }
  for (let index = 0; barsNeeded && index < kinds.length; index++) if (kinds[index] === I) barsNeeded--;
  if (barsNeeded) return true;
  if (kinds.length === count) return !canBalance(surplus, kinds, -1);
  for (let spare = 0; spare <= count; spare++) if (canBalance(surplus, kinds, spare)) return false;
  return true;
}

/** A task for each number of rows, up to `rows`, that whole pieces can fill. Its progress is the rows that are left. */
export function* emptyBoardTasks(columns: Columns, rows: number): Generator<Task> {
  const cells = columns.reduce((sum, column) => sum + countBits(column), 0);
  for (let height = Math.max(1, ...columns.map(heightOf)); height <= rows; height++) {
    const pieces = (height * WIDTH - cells) / 4;
    if (!pieces || !Number.isInteger(pieces)) continue;
    yield {
      start: height,
      pieces,
      allows: (left, _kind, shape, _x, row) => row - shape.top < left,
      after: (left, _columns, cleared) => left - countBits(cleared) || DONE,
      isHopeless,
    };
  }
}
