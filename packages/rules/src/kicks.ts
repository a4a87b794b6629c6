import { I } from './pieces.ts';
import type { Rules } from './rules.ts';

/** Offsets to try in order, as dx, dy, dx, dy… with dy down. */
type Kicks = readonly number[];

/** Undoing a turn tries the opposite offsets. */
const undoing = (clockwise: Kicks[]): Kicks[] =>
  clockwise.map((_, from) => clockwise[(from + 3) % 4]!.map((offset) => 0 - offset));

const SIDEWAYS = [0, 0, -1, 0, 1, 0, -2, 0, 2, 0];

// Each table is indexed by the rotation that the turn starts from.
const CLOCKWISE = [
  [0, 0, -1, 0, -1, -1, 0, 2, -1, 2],
  [0, 0, 1, 0, 1, 1, 0, -2, 1, -2],
  [0, 0, 1, 0, 1, -1, 0, 2, 1, 2],
  [0, 0, -1, 0, -1, 1, 0, -2, -1, -2],
];
const CLOCKWISE_I = [
  [0, 0, -2, 0, 1, 0, -2, 1, 1, -2],
  [0, 0, -1, 0, 2, 0, -1, -2, 2, 1],
  [0, 0, 2, 0, -1, 0, 2, -1, -1, 2],
  [0, 0, 1, 0, -2, 0, 1, 2, -2, -1],
];
const HALF = [
  [0, 0, 0, -1, 1, -1, -1, -1, 1, 0, -1, 0],
  [0, 0, 1, 0, 1, -2, 1, -1, 0, -2, 0, -1],
  [0, 0, 0, 1, -1, 1, 1, 1, -1, 0, 1, 0],
  [0, 0, -1, 0, -1, -2, -1, -1, 0, -2, 0, -1],
];

const SRS = [CLOCKWISE, HALF, undoing(CLOCKWISE)];
const SRS_I = [CLOCKWISE_I, HALF.map((kicks) => kicks.slice(0, 4)), undoing(CLOCKWISE_I)];

/** The kicks for turning a piece from a rotation by 1, 2 or 3 clockwise quarters. */
export const kicksFor = (rules: Rules, kind: number, from: number, quarters: number): Kicks =>
  rules.kicks === 'srs' ? (kind === I ? SRS_I : SRS)[quarters - 1]![from]! : SIDEWAYS;
