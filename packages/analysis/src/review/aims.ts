// What good play is in each kind of game, as weights for the search.
import type { Game } from '@kostky/rules/internal';
import { PLAIN_WEIGHTS, WEIGHTS, type Weights } from '../attack/weights.ts';

/** Against the clock: a clean, low stack. */
const CLEAN: Weights = {
  ...PLAIN_WEIGHTS,
  height: -15,
  aboveHalf: -30,
  aboveThreeQuarters: -150,
  bumpiness: -12,
  bumpinessSquared: -2,
  cavities: -170,
  overhangs: -130,
  coveredCells: -12,
  attack: 0,
};

/** For points: also a well for four rows. Clearing fewer is safe, and so costs little. */
const SCORE: Weights = { ...CLEAN, wellDepth: 20, attack: 30, plainRow: -10 };

/** A T-slot makes up for its overhang. It earns no more, since a game without spins is sound too. */
const SCORE_WITH_SPINS: Weights = {
  ...SCORE,
  slotForNone: 60,
  slotForSingle: 170,
  slotForDouble: 30,
  slotForTriple: 30,
};

export const hasSpins = ({ position }: Game): boolean => position.options.rules.spinPoints.some(Boolean);

export function weightsFor(game: Game): Weights {
  const { options, mode } = game.position;
  if (options.versus) return WEIGHTS;
  if (mode.rankedBy === 'time' && !mode.score) return CLEAN;
  return hasSpins(game) ? SCORE_WITH_SPINS : SCORE;
}
