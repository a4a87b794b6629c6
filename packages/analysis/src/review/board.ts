// Facts about a board that a player can see.
import type { Rules } from '@kostky/rules';
import { shapeOf, WIDTH } from '@kostky/rules/internal';
import {
  addPiece,
  ALL_ROWS,
  countBits,
  fullRowsOf,
  heightOf,
  removeRows,
  rowsBelow,
  type Columns,
} from '../columns.ts';
import { findPlaces, MAX_PLACES, rotationAt, rowAt, xAt } from '../places.ts';

/** A gap one column wide and so deep takes only an I. */
const DEEP = 3;

/** The empty cells of a column that have a filled one above them. */
export const holesIn = (column: number): number => ~column & rowsBelow(heightOf(column));

export const countCells = (columns: Columns): number =>
  columns.reduce((sum, column) => sum + countBits(column), 0);

const countHoles = (columns: Columns): number => countCells(columns.map(holesIn));

export const rowsWithHoles = (columns: Columns): number =>
  countBits(columns.reduce((rows, column) => rows | holesIn(column), 0));

export const topOf = (columns: Columns): number =>
  heightOf(columns.reduce((rows, column) => rows | column, 0));

/** The holes of the highest row that has any: those to dig out first. */
export function topHoles(columns: Columns): Columns {
  const holes = columns.map(holesIn);
  const top = topOf(holes);
  return holes.map((column) => column & ~rowsBelow(Math.max(0, top - 1)));
}

/** The steps between neighbouring columns. The lowest is left out, since it may be a well. */
export function bumpsOf(columns: Columns): number {
  const heights = Array.from(columns, heightOf);
  heights.splice(heights.lastIndexOf(Math.min(...heights)), 1);
  return heights.reduce((sum, height, x) => sum + (x && Math.abs(height - heights[x - 1]!)), 0);
}

/** The columns that are far below both their neighbours. */
export function deepGaps(columns: Columns): number[] {
  const heightAt = (x: number): number => (x in columns ? heightOf(columns[x]!) : Infinity);
  return [...columns.keys()].filter((x) => Math.min(heightAt(x - 1), heightAt(x + 1)) - heightAt(x) >= DEEP);
}

/** The open column in which an upright I would clear most rows, and how many are ready. */
export function wellOf(columns: Columns): { x: number; rows: number } {
  let well = { x: 0, rows: 0 };
  for (let x = 0; x < WIDTH; x++) {
    const beside = columns.reduce((rows, column, other) => (other === x ? rows : rows & column), ALL_ROWS);
    const ready = beside >> heightOf(columns[x]!);
    const rows = countBits(ready & ~(ready + 1));
    if (rows > well.rows) well = { x, rows };
  }
  return well;
}

/** Whether a new piece can lock somewhere and cover no empty cell. */
export function fitsCleanly(columns: Columns, kind: number, rules: Rules): boolean {
  const places = new Int32Array(MAX_PLACES);
  const holes = countHoles(columns);
  return places.subarray(0, findPlaces(columns, kind, rules, true, places)).some((place) => {
    const trial = columns.slice();
    addPiece(trial, shapeOf(kind, rotationAt(place)), xAt(place), rowAt(place));
    removeRows(trial, fullRowsOf(trial));
    return countHoles(trial) <= holes;
  });
}
