// Where a new piece can lock, found for a whole column at a time and with no allocation. It serves the pieces
// to come. For the piece in play, `searchLandings` also gives the moves, and counts the lock resets.
import type { Rules } from '@kostky/rules';
import { I, kicksFor, O, shapeOf, spawnX, T, WIDTH, type Spin } from '@kostky/rules/internal';
import { ALL_ROWS, heightOf, rowOf, rowsBelow, type Columns } from './columns.ts';

/** A place is one number: the rotation, the column and top row of the box, and the spin. */
export type Place = number;

/** A box hangs at most two columns over the left wall. */
const OVERHANG = 2;
/** The columns of a box, rounded up so that no kick leads into those of another rotation. */
const STRIDE = 16;
const SLOTS = 4 * STRIDE;
const SPINS: readonly Spin[] = ['none', 'mini', 'full'];
const [NO_SPIN, MINI, FULL] = [0, 1, 2];
/** The kick that makes any spin a full one, as an offset into its table. */
const FIFTH_KICK = 8;

export const MAX_PLACES = 512;

const slotOf = (rotation: number, x: number): number => rotation * STRIDE + x + OVERHANG;
const pack = (slot: number, row: number, spin: number): Place => slot | (row << 6) | (spin << 11);

export const toPlace = (rotation: number, x: number, y: number, spin: Spin): Place =>
  pack(slotOf(rotation, x), rowOf(y), SPINS.indexOf(spin));
export const rotationAt = (place: Place): number => (place >> 4) & 3;
export const xAt = (place: Place): number => (place & 15) - OVERHANG;
export const rowAt = (place: Place): number => (place >> 6) & 31;
export const spinAt = (place: Place): Spin => SPINS[place >> 11]!;

/** How many rotations of each kind differ by more than a shift. */
export const DISTINCT_ROTATIONS = [2, 4, 4, 1, 2, 4, 2];

// For each slot, the rows at which the box fits, can get to, and can get to by a turn or by a fifth kick.
const free = new Int32Array(SLOTS);
const reached = new Int32Array(SLOTS);
const turnedInto = new Int32Array(SLOTS);
const kickedInto = new Int32Array(SLOTS);
/** The rows from which moves have been tried. */
const explored = new Int32Array(SLOTS);

const restingRows = (slot: number): number => free[slot]! & ~(free[slot]! << 1);

function findFree(columns: Columns, kind: number, rotations: number): void {
  for (let rotation = 0; rotation < rotations; rotation++) {
    const { cells } = shapeOf(kind, rotation);
    for (let x = -OVERHANG; x < WIDTH - 1; x++) {
      let rows = ALL_ROWS;
      for (let index = 0; index < 4; index++) {
        const cell = cells[index]!;
        const column = x + cell.x;
        rows &= column >= 0 && column < WIDTH ? ~columns[column]! << cell.y : 0;
      }
      free[slotOf(rotation, x)] = rows;
    }
  }
}

function turnFrom(slot: number, from: number, kind: number, quarters: number, rules: Rules): void {
  const rotation = slot >> 4;
  const turned = ((rotation + quarters) & 3) * STRIDE;
  const kicks = kicksFor(rules, kind, rotation, quarters);
  for (let index = 0; index < kicks.length && from; index += 2) {
    const column = (slot & 15) + kicks[index]!;
    if (column < 0) continue;
    const down = kicks[index + 1]!;
    const rows = (down > 0 ? from >> down : from << -down) & free[turned + column]!;
    from &= ~(down > 0 ? rows << down : rows >> -down);
    reached[turned + column]! |= rows;
    turnedInto[turned + column]! |= rows;
    if (index === FIFTH_KICK && quarters !== 2) kickedInto[turned + column]! |= rows;
  }
}

/** Spreads `reached` by every move until it grows no more. */
function flood(kind: number, rules: Rules, halfTurn: boolean): void {
  explored.fill(0);
  for (let grew = true; grew;) {
    grew = false;
    for (let slot = 0; slot < SLOTS; slot++) {
      let rows = reached[slot]!;
      if (rows === explored[slot]) continue;
      grew = true;
      for (let lower = rows; lower; rows |= lower) lower = (lower >> 1) & free[slot]! & ~rows;
      const fresh = rows & ~explored[slot]!;
      reached[slot] = explored[slot] = rows;
      if (slot > 0) reached[slot - 1]! |= fresh & free[slot - 1]!;
      reached[slot + 1]! |= fresh & free[slot + 1]!;
      if (kind === O) continue;
      turnFrom(slot, fresh, kind, 1, rules);
      if (rules.turns !== 'all') continue;
      turnFrom(slot, fresh, kind, 3, rules);
      if (halfTurn) turnFrom(slot, fresh, kind, 2, rules);
    }
  }
}

/** The rows at which a T's box has a corner filled. Corners go clockwise from the top left. */
function cornerRows(columns: Columns, x: number, corner: number): number {
  const column = corner % 3 ? x + 2 : x;
  if (column < 0 || column >= WIDTH) return ALL_ROWS;
  return corner > 1 ? (columns[column]! << 2) | 3 : columns[column]!;
}

/** The rows at which a T's box at `x` has three corners filled. */
export function threeCornerRows(columns: Columns, x: number): number {
  const a = cornerRows(columns, x, 0);
  const b = cornerRows(columns, x, 1);
  const c = cornerRows(columns, x, 2);
  const d = cornerRows(columns, x, 3);
  return (a & b & (c | d)) | (c & d & (a | b));
}

/** Lets the piece fall from the open air. Says whether that reaches all places, with no spin among them. */
function dropFromAir(columns: Columns, rotations: number, spins: boolean): boolean {
  let isAll = true;
  for (let slot = 0; slot < rotations * STRIDE; slot++) {
    if (!free[slot]) continue;
    reached[slot] = ALL_ROWS & ~rowsBelow(heightOf(ALL_ROWS & ~free[slot]!));
    const resting = restingRows(slot);
    if (resting & ~reached[slot]! || (spins && resting & threeCornerRows(columns, xAt(slot)))) isAll = false;
  }
  return isAll;
}

/** Moves what the last two rotations of I, S and Z reach to the first two, which cover the same cells. */
function mergeTwins(kind: number): void {
  for (let rotation = 0; rotation < 2; rotation++) {
    const cell = shapeOf(kind, rotation).cells[0]!;
    const twin = shapeOf(kind, rotation + 2).cells[0]!;
    const up = cell.y - twin.y;
    for (let x = -OVERHANG; x < WIDTH - 1; x++) {
      const rows = reached[slotOf(rotation + 2, x)]!;
      if (rows) reached[slotOf(rotation, x + twin.x - cell.x)]! |= up > 0 ? rows << up : rows >> -up;
    }
  }
}

function spinIn(columns: Columns, slot: number, bit: number): number {
  const x = xAt(slot);
  if (!(turnedInto[slot]! & bit & threeCornerRows(columns, x))) return NO_SPIN;
  const rotation = rotationAt(slot);
  const front = cornerRows(columns, x, rotation) & cornerRows(columns, x, (rotation + 1) & 3);
  return (front | kickedInto[slot]!) & bit ? FULL : MINI;
}

/**
 * Writes into `places` each set of cells on which a new piece can lock, with the best spin that it can make
 * there, and gives their number. There are none if the piece cannot spawn.
 */
export function findPlaces(
  columns: Columns,
  kind: number,
  rules: Rules,
  halfTurn: boolean,
  places: Int32Array,
): number {
  const distinct = DISTINCT_ROTATIONS[kind]!;
  const rotations = kind === O ? 1 : 4;
  const spins = kind === T && rules.spinPoints.some(Boolean);
  const spawnRow = rowOf(rules.spawnY);
  let filled = 0;
  for (let x = 0; x < WIDTH; x++) filled |= columns[x]!;
  const startsInAir = heightOf(filled) <= spawnRow - (kind === I ? 4 : 3);

  free.fill(0);
  reached.fill(0);
  findFree(columns, kind, rotations);
  if (spins) {
    turnedInto.fill(0);
    kickedInto.fill(0);
  }
  const spawnSlot = slotOf(0, spawnX(kind));
  reached[spawnSlot] = free[spawnSlot]! & (1 << spawnRow);
  if (!startsInAir || !dropFromAir(columns, rotations, spins)) {
    flood(kind, rules, halfTurn);
    if (distinct < rotations) mergeTwins(kind);
  }

  let count = 0;
  for (let slot = 0; slot < distinct * STRIDE; slot++) {
    for (let rows = reached[slot]! & restingRows(slot); rows; rows &= rows - 1) {
      const bit = rows & -rows;
      places[count++] = pack(slot, heightOf(bit) - 1, spins ? spinIn(columns, slot, bit) : NO_SPIN);
    }
  }
  return count;
}
