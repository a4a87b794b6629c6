/**
 * What each feature of a board or a lock is worth to the attacking bot. They began as Cold Clear's figures;
 * `scripts/tune.ts` searches for better ones.
 */
export const WEIGHTS = {
  height: -39,
  aboveHalf: -150,
  aboveThreeQuarters: -511,
  bumpiness: -24,
  bumpinessSquared: -7,
  rowTransitions: -5,
  cavities: -173,
  overhangs: -34,
  coveredCells: -17,
  wellDepth: 57,
  wellOffCentre: -10,
  slotForNone: 8,
  slotForSingle: 148,
  slotForDouble: 192,
  slotForTriple: 407,
  backToBackKept: 52,
  heldT: 30,
  wastedT: -152,
  attack: 130,
  /** For each row of a clear that is neither of four rows nor a full spin. */
  plainRow: -80,
  plainClear: -70,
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
