import type { Rules } from '@kostky/rules';
import {
  CEILING,
  fits,
  FLOOR,
  FULL_ROW,
  fullRows,
  landingY,
  withoutFullRows,
  withPiece,
  type Board,
  PIECE_TYPES,
  shapeOf,
  spawnX,
  type Shape,
} from '@kostky/rules/internal';
import { countBits } from '../columns.ts';
import { DISTINCT_ROTATIONS } from '../places.ts';

// The weights of Thiery and Scherrer's BCTS controller (2009).
const LANDING_HEIGHT = -12.63;
const ERODED_CELLS = 6.6;
const ROW_TRANSITIONS = -9.22;
const COLUMN_TRANSITIONS = -19.77;
const HOLES = -13.08;
const WELLS = -10.49;
const HOLE_DEPTH = -1.61;
const ROWS_WITH_HOLES = -24.04;

/** For each type of piece that could no longer spawn. It outweighs all else. */
const BLOCKED_SPAWN = -1e4;
const LOCK_OUT = -1e6;

function rateStack({ masks }: Board): number {
  let rating = 0;
  let covered = 0;
  let above = 0;
  for (let row = masks.length; row--;) {
    const mask = masks[row]!;
    const walled = (mask << 1) | 0b100000000001;
    const holes = covered & ~mask;
    // Less the two that an empty row has, so that the rows above the stack need no counting.
    rating += ROW_TRANSITIONS * (countBits((walled ^ (walled >> 1)) & 0b11111111111) - 2);
    rating += COLUMN_TRANSITIONS * countBits(mask ^ above);
    if (holes) rating += HOLES * countBits(holes) + ROWS_WITH_HOLES;
    // A cell between two filled ones counts once more for each empty cell straight below it.
    let wells = ~mask & walled & (walled >> 2) & FULL_ROW;
    for (let below = row - 1; wells; below--) {
      rating += WELLS * countBits(wells);
      wells &= below < 0 ? 0 : ~masks[below]!;
    }
    covered |= mask;
    above = mask;
  }
  let gaps = 0;
  for (const mask of masks) {
    rating += HOLE_DEPTH * countBits(mask & gaps);
    gaps |= ~mask;
  }
  return rating + COLUMN_TRANSITIONS * countBits(above ^ FULL_ROW);
}

/** The player may not know which piece is next, so every type counts. */
function blockedSpawns(board: Board, { spawnY }: Rules): number {
  if (FLOOR - board.masks.length > spawnY) return 0;
  return PIECE_TYPES.filter((_, kind) => !fits(board, shapeOf(kind, 0), spawnX(kind), spawnY)).length;
}

export interface Limits {
  readonly rules: Rules;
  /** A lock that reaches above this many rows counts as the end. */
  readonly ceiling: number;
}

/** What locking a piece somewhere leads to. Higher ratings are better. */
export interface Placement {
  readonly board: Board;
  /** The rating of the lock itself. */
  readonly lockRating: number;
  /** That, and the rating of the board that it leaves. */
  readonly rating: number;
}

export function place(
  before: Board,
  { rules, ceiling }: Limits,
  shape: Shape,
  x: number,
  y: number,
): Placement {
  // Colours do not count, so any kind will do.
  const placed = withPiece(before, 0, shape, x, y, rules.hiddenRows ? CEILING : 0);
  const rows = fullRows(placed);
  const board = rows.length ? withoutFullRows(placed) : placed;
  const eroded = rows.length && rows.length * shape.cells.filter((cell) => rows.includes(y + cell.y)).length;
  const lockRating =
    LANDING_HEIGHT * (FLOOR - y - (shape.top + shape.bottom) / 2) +
    ERODED_CELLS * eroded +
    BLOCKED_SPAWN * blockedSpawns(board, rules) +
    ((y + shape.bottom < 0 && !rows.length) || FLOOR - y - shape.top >= ceiling ? LOCK_OUT : 0);
  return { board, lockRating, rating: lockRating + rateStack(board) };
}

/** The rating of the best plain drop onto a board, averaged over the seven pieces that could come. */
export function rateOutlook(board: Board, limits: Limits): number {
  const { rules } = limits;
  let sum = 0;
  DISTINCT_ROTATIONS.forEach((rotations, kind) => {
    let best = LOCK_OUT;
    for (let rotation = 0; rotation < rotations; rotation++) {
      const shape = shapeOf(kind, rotation);
      for (const dx of [-1, 1]) {
        for (let x = spawnX(kind) + Math.max(dx, 0); fits(board, shape, x, rules.spawnY); x += dx) {
          best = Math.max(
            best,
            place(board, limits, shape, x, landingY(board, shape, x, rules.spawnY)).rating,
          );
        }
      }
    }
    sum += best;
  });
  return sum / DISTINCT_ROTATIONS.length;
}
