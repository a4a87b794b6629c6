import { reduceMatch } from './match.ts';
import type { Match } from './types.ts';

/** How long the end of a round stays up. */
export const BREAK_MS = 2200;

/** A match in real time. */
export interface Rounds {
  match: Match;
  /** `null` while a round is ready or under way. */
  breakEndsAt: number | null;
}

/** Begins a break once a round is over, and makes the next round ready once that break has ended. */
export function followRounds({ match, breakEndsAt }: Rounds, now: number): Rounds {
  if (match.status === 'ready' || match.status === 'playing') return { match, breakEndsAt: null };
  if (match.status === 'over' || breakEndsAt === null || now < breakEndsAt) {
    return { match, breakEndsAt: breakEndsAt ?? now + BREAK_MS };
  }
  return { match: reduceMatch(match, { type: 'nextRound' }), breakEndsAt: null };
}
