import type { MatchResult } from '@kostky/runtime';
import { useBeatenBot } from '../../records/use-records.ts';

export const STRONGEST = 10;

export const isStrength = (value: unknown): value is number =>
  Number.isInteger(value) && (value as number) >= 1 && (value as number) <= STRONGEST;

/** The strength to try after a match, if the player has won it and there is a stronger one. */
export const suggestedAfter = ({ winner, strength }: MatchResult): number | undefined =>
  winner === 0 && strength && strength < STRONGEST ? strength + 1 : undefined;

/** The strongest bot that the records know to be beaten, or 0. */
export const useStrongestBeaten = (): number => Math.min(STRONGEST, useBeatenBot());
