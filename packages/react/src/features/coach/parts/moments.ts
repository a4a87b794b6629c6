import type { Advice, FullReview, JudgedTurn } from '@kostky/analysis/internal';

/** A piece about which there is something to say. */
export interface Moment extends JudgedTurn {
  readonly advice: Advice;
}

const [FEWEST, MOST] = [3, 5];

export const isMistake = ({ verdict }: JudgedTurn): boolean => verdict === 'mistake' || verdict === 'blunder';

export const momentsOf = ({ turns }: FullReview): Moment[] =>
  turns.filter((turn): turn is Moment => !!turn.advice);

/** The mistakes that cost most, the worst first. Inaccuracies fill a short list. */
export function costliestOf(review: FullReview): Moment[] {
  const sorted = momentsOf(review).sort((a, b) => b.cost - a.cost);
  return sorted.slice(0, Math.min(MOST, Math.max(FEWEST, sorted.filter(isMistake).length)));
}
