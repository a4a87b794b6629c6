import { rankedBy, type GameOptions } from '@kostky/rules';
import type { Board, BoardConfig } from '../config.ts';
import { badQuery, readWhole } from '../http/query.ts';
import { DAY_MS, dayOf, isDay, PERIODS, rankingOf, type Period } from '../storage/periods.ts';
import type { Rank } from '../storage/rankings.ts';
import type { StoredEntry } from '../storage/tables.ts';

const MOST_LISTED = 100;

export interface Entry extends Rank {
  id: string;
  name: string;
  unapproved?: true;
  score: number;
  lines: number;
  elapsedMs: number;
  at: string;
}

export type Query = Partial<Record<'period' | 'date' | 'limit', string>>;

/** On a board with `approveNames`, a new name is shown only to its own player. */
export function describeEntry(board: Board, stored: StoredEntry, rank: Rank, viewer?: string): Entry {
  const isUnapproved = board.approveNames && !stored.approved;
  return {
    id: stored.id,
    ...rank,
    name: isUnapproved && stored.player !== viewer ? '' : stored.name,
    unapproved: isUnapproved || undefined,
    score: stored.score,
    lines: stored.lines,
    elapsedMs: stored.elapsed_ms,
    at: new Date(stored.received_at).toISOString(),
  };
}

export interface ListedBoard extends BoardConfig {
  options: GameOptions;
  rankedBy: 'score' | 'time';
}

const isoTime = (time?: number): string | undefined =>
  time === undefined ? time : new Date(time).toISOString();

export const describeBoard = ({
  name,
  title,
  options,
  daily,
  approveNames,
  opensAt,
  closesAt,
}: Board): ListedBoard => ({
  name,
  title,
  options,
  rankedBy: rankedBy(options),
  daily: daily || undefined,
  approveNames: approveNames || undefined,
  opensAt: isoTime(opensAt),
  closesAt: isoTime(closesAt),
});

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
