/**
 * What each feature of a board or a lock is worth to the attacking bot. `scripts/tune.ts` found them, starting
 * from figures modelled on Cold Clear's.
 */
export const WEIGHTS = {
  height: -27,
  aboveHalf: -78,
  aboveThreeQuarters: -462,
  bumpiness: -16,
  bumpinessSquared: 0,
  rowTransitions: -17,
  cavities: -131,
  overhangs: -44,
  coveredCells: -7,
  wellDepth: 39,
  wellOffCentre: -24,
  slotForNone: 0,
  slotForSingle: 225,
  slotForDouble: 219,
  slotForTriple: 331,
  backToBackKept: 40,
  heldT: 15,
  wastedT: -48,
  attack: 107,
  /** For each row of a clear that is neither of four rows nor a full spin. */
  plainRow: -114,
  plainClear: -40,
};

export type Weights = typeof WEIGHTS;

/** A beginner takes any row that comes, keeps no well and knows of no spins. */
export const PLAIN_WEIGHTS: Weights = {
  ...WEIGHTS,
  wellDepth: 0,
  wellOffCentre: 0,
  slotForNone: 0,
  slotForSingle: 0,
  slotForDouble: 0,
  slotForTriple: 0,
  backToBackKept: 0,
  heldT: 0,
  wastedT: 0,
  plainRow: 0,
  plainClear: 0,
};
