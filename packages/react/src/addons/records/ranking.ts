import type { Mode } from '../../engine.ts';
import { isTimed, RANKED_BY, type RulesKind } from '../game-kind.ts';
import type { Entry } from './entry.ts';

const BEST_COUNT = 10;

export interface Kind {
  rules: RulesKind;
  mode: Mode;
}

/** Why a game cannot be compared with the others, if it cannot. */
export function handicapOf(entry: Entry): 'assisted' | 'setup' | 'noGravity' | 'custom' | undefined {
  if (entry.assisted) return 'assisted';
  if (entry.setup) return 'setup';
  if (!entry.gravity) return 'noGravity';
  return entry.rules === 'custom' ? 'custom' : undefined;
}

const isRanked = (entry: Entry): boolean =>
  !handicapOf(entry) && (RANKED_BY[entry.mode] === 'time' ? isTimed(entry) : !!entry.outcome);

const byDate = (a: Entry, b: Entry): number => Date.parse(a.date) - Date.parse(b.date);

/** The best ten of one rule set and mode. A tie goes to the earlier game. */
export function bestOf(entries: readonly Entry[], { rules, mode }: Kind): Entry[] {
  return entries
    .filter((entry) => entry.rules === rules && entry.mode === mode && isRanked(entry))
    .sort((a, b) => (isTimed(a) ? a.elapsedMs - b.elapsedMs : b.score - a.score) || byDate(a, b))
    .slice(0, BEST_COUNT);
}

export const isRecord = (entries: readonly Entry[], entry: Entry): boolean =>
  bestOf(entries, entry)[0] === entry && (isTimed(entry) || entry.score > 0);

export const latestFirst = (entries: readonly Entry[]): Entry[] => [...entries].sort(byDate).reverse();
