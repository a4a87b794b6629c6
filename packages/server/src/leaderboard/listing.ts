import type { Board } from '../config.ts';
import { badQuery, readWhole } from '../http/query.ts';
import { Refusal } from '../refusal.ts';
import { DAY_MS, dayOf, isDay, PERIODS, rankingOf, type Period } from '../storage/periods.ts';
import type { Rank } from '../storage/rankings.ts';
import type { StoredEntry } from '../storage/tables.ts';

const MOST_LISTED = 100;

export interface Entry extends Rank {
  id: string;
  name: string;
  score: number;
  lines: number;
  elapsedMs: number;
  at: string;
}

export type Query = Partial<Record<'period' | 'date' | 'limit', string>>;

export const describeEntry = (stored: StoredEntry, rank: Rank): Entry => ({
  id: stored.id,
  ...rank,
  name: stored.name,
  score: stored.score,
  lines: stored.lines,
  elapsedMs: stored.elapsed_ms,
  at: new Date(stored.received_at).toISOString(),
});

export function findBoard(boards: Board[], name: string): Board {
  const board = boards.find((other) => other.name === name);
  if (board) return board;
  const names = boards.map((other) => other.name).join(', ');
  throw new Refusal(404, 'unknownBoard', `There is no such board. The config names these: ${names}.`);
}

export const readLimit = ({ limit }: Query): number => readWhole({ limit }, 'limit', 1, MOST_LISTED) ?? 10;

/** The name of the ranking that a query asks for. */
export function readRanking({ name, daily }: Board, query: Query, now: number): string {
  const period = (query.period || 'all') as Period;
  if (!PERIODS.includes(period)) throw badQuery('"period" must be day, week or all.');
  if (!daily && query.date) throw badQuery('Only a daily board takes "date".');
  if (!daily) return rankingOf(name, period, now);
  const day = query.date === 'yesterday' ? dayOf(now - DAY_MS) : query.date || dayOf(now);
  if (!isDay(day)) throw badQuery('"date" must be a day, such as 2027-03-01, or yesterday.');
  return rankingOf(name, 'day', Date.parse(day));
}
