// Rates a board for the attacking bot, with no allocation. Higher is better.
import { shapeOf, T, WIDTH } from '@kostky/rules/internal';
import {
  addPiece,
  ALL_ROWS,
  copyColumns,
  countBits,
  fullRowsOf,
  heightOf,
  removeRows,
  rowsBelow,
  type Columns,
} from '../columns.ts';
import type { Weights } from './weights.ts';

/** A hole is no worse for having more cells than this on top. */
const MAX_COVER = 6;
const [POINTS_RIGHT, POINTS_DOWN, POINTS_LEFT] = [1, 2, 3];

const board = new Int32Array(WIDTH);
const trial = new Int32Array(WIDTH);
const heights = new Int32Array(WIDTH);

const columnAt = (x: number): number => (x >= 0 && x < WIDTH ? board[x]! : ALL_ROWS);
const heightAt = (x: number): number => (x >= 0 && x < WIDTH ? heights[x]! : 32);

/** Fills `heights` and gives the greatest. */
function measure(): number {
  let filled = 0;
  for (let x = 0; x < WIDTH; x++) {
    heights[x] = heightOf(board[x]!);
    filled |= board[x]!;
  }
  return heightOf(filled);
}

/** Puts a T into `trial` by its centre, and gives the rows that it fills. */
function tryT(rotation: number, x: number, row: number): number {
  copyColumns(board, trial);
  addPiece(trial, shapeOf(T, rotation), x - 1, row + 1);
  return fullRowsOf(trial);
}

/** The rows that a spin would fill in a slot whose roof is on one `side` of column `x`, or −1 with no slot. */
function trySlot(x: number, side: number): number {
  const ledge = heightAt(x - side);
  if (ledge > 20) return -1;
  const roofed = columnAt(x + side);
  if (heights[x]! < ledge) {
    return ((roofed >> (ledge - 1)) & 0b111) === 0b101 ? tryT(POINTS_DOWN, x, ledge) : -1;
  }
  // Under a roof of its own column, the T is kicked down two rows, upright.
  const isUpright =
    ledge >= 3 &&
    ((board[x]! >> (ledge - 3)) & 0b11111) === 0b10000 &&
    ((board[x - side]! >> (ledge - 3)) & 0b111) === 0b101 &&
    ((roofed >> (ledge - 3)) & 0b101) === 0b101 &&
    heightAt(x - 2 * side) <= ledge;
  return isUpright ? tryT(side > 0 ? POINTS_LEFT : POINTS_RIGHT, x, ledge - 2) : -1;
}

/** Gives how many rows the first T-slot would clear, or −1. From two rows on, it plays that spin on `board`. */
function spinFirstSlot(): number {
  for (let x = 0; x < WIDTH; x++) {
    for (let side = -1; side <= 1; side += 2) {
      const rows = trySlot(x, side);
      if (rows < 0) continue;
      const count = countBits(rows);
      if (count < 2) return count;
      removeRows(trial, rows);
      copyColumns(trial, board);
      return count;
    }
  }
  return -1;
}

/** How many rows a T would clear by a spin into the first slot, or −1 with no slot. */
export function slotRows(columns: Columns): number {
  copyColumns(columns, board);
  measure();
  return spinFirstSlot();
}

function rateSlot(rows: number, weights: Weights): number {
  if (rows < 2) return rows === 1 ? weights.slotForSingle : weights.slotForNone;
  return rows === 2 ? weights.slotForDouble : weights.slotForTriple;
}

function rateHoles(weights: Weights): number {
  let rating = 0;
  for (let x = 0; x < WIDTH; x++) {
    const column = board[x]!;
    const holes = ~column & rowsBelow(heights[x]!);
    if (!holes) continue;
    // A piece can slide in from where two columns are open.
    const openFrom = Math.min(
      Math.max(heightAt(x - 1), heightAt(x - 2)),
      Math.max(heightAt(x + 1), heightAt(x + 2)),
    );
    const overhangs = openFrom < 32 ? countBits(holes >> openFrom) : 0;
    rating += weights.overhangs * overhangs + weights.cavities * (countBits(holes) - overhangs);
    for (let left = holes; left; left &= left - 1) {
      rating += weights.coveredCells * Math.min(MAX_COVER, heights[x]! - heightOf(left & -left));
    }
  }
  return rating;
}

function rateSurface(weights: Weights): number {
  let well = 0;
  for (let x = 1; x < WIDTH; x++) if (heights[x]! <= heights[well]!) well = x;

  let besideWell = ALL_ROWS;
  let bumps = 0;
  let squares = 0;
  let previous = -1;
  let transitions = countBits(ALL_ROWS & ~board[0]!) + countBits(ALL_ROWS & ~board[WIDTH - 1]!);
  for (let x = 0; x < WIDTH; x++) {
    if (x > 0) transitions += countBits(board[x]! ^ board[x - 1]!);
    if (x === well) continue;
    besideWell &= board[x]!;
    const step = previous < 0 ? 0 : Math.abs(heights[x]! - previous);
    bumps += step;
    squares += step * step;
    previous = heights[x]!;
  }
  const ready = besideWell >> heights[well]!;
  const depth = countBits(ready & ~(ready + 1));
  return (
    weights.bumpiness * bumps +
    weights.bumpinessSquared * squares +
    weights.rowTransitions * transitions +
    weights.wellDepth * depth +
    (depth ? weights.wellOffCentre * (Math.abs(2 * well - (WIDTH - 1)) >> 1) : 0)
  );
}

/**
 * @param garbage Rows that have risen or will, and are not in `columns`.
 * @param spins How many T-slots count, one after another.
 */
export function rateBoard(columns: Columns, garbage: number, spins: number, weights: Weights): number {
  copyColumns(columns, board);
  let height = measure();
  // The danger is there now, whatever a spin may clear later.
  let rating =
    weights.aboveHalf * Math.max(0, height + garbage - 10) +
    weights.aboveThreeQuarters * Math.max(0, height + garbage - 15);
  for (let spin = 0; spin < spins; spin++) {
    const rows = spinFirstSlot();
    if (rows >= 0) rating += rateSlot(rows, weights);
    if (rows < 2) break;
    height = measure();
  }
  return rating + weights.height * height + rateHoles(weights) + rateSurface(weights);
}
