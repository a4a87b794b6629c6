import { PLAIN_WEIGHTS, WEIGHTS, type Weights } from './weights.ts';

/** How a bot thinks. A weak one sees less far and knows fewer tricks, but never errs on purpose. */
export interface Skill {
  /** How many pieces it plans. */
  readonly depth: number;
  /** How many plans it keeps at each depth. */
  readonly width: number;
  readonly holds: boolean;
  /** Whether it slides and turns a piece under others. */
  readonly tucks: boolean;
  readonly weights: Weights;
  readonly piecesPerSecond: number;
}

const beginner = { holds: false, tucks: false, weights: PLAIN_WEIGHTS };
const regular = { holds: true, tucks: true, weights: PLAIN_WEIGHTS };
const expert = { holds: true, tucks: true, weights: WEIGHTS };

/** From strength 1 to 10. */
export const SKILLS: readonly Skill[] = [
  { ...beginner, depth: 1, width: 1, piecesPerSecond: 0.5 },
  { ...beginner, depth: 2, width: 2, piecesPerSecond: 0.65 },
  { ...regular, depth: 2, width: 3, piecesPerSecond: 0.8 },
  { ...expert, depth: 2, width: 4, piecesPerSecond: 1 },
  { ...expert, depth: 3, width: 6, piecesPerSecond: 1.2 },
  { ...expert, depth: 4, width: 12, piecesPerSecond: 1.45 },
  { ...expert, depth: 5, width: 24, piecesPerSecond: 1.75 },
  { ...expert, depth: 6, width: 50, piecesPerSecond: 2.1 },
  { ...expert, depth: 6, width: 100, piecesPerSecond: 2.5 },
  { ...expert, depth: 7, width: 200, piecesPerSecond: 3 },
];
