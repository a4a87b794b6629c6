import type { StoredEntry } from './tables.ts';

export const DAY_MS = 86_400_000;
export const PERIODS = ['day', 'week', 'all'] as const;
export type Period = (typeof PERIODS)[number];

/** The UTC date, such as `2027-03-01`. */
export const dayOf = (time: number): string => new Date(time).toISOString().slice(0, 10);

export const isDay = (text: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(text) && !!new Date(text).toJSON()?.startsWith(text);

const mondayOf = (time: number): string => dayOf(time - ((new Date(time).getUTCDay() + 6) % 7) * DAY_MS);

/** The name of a board's ranking for the period that `time` lies in. It is stored, so it must not change. */
export function rankingOf(board: string, period: Period, time: number): string {
  if (period === 'all') return board;
  return period === 'day' ? `${board}/${dayOf(time)}` : `${board}/w${mondayOf(time)}`;
}

/** The rankings that an entry competes in, the longest last. A daily one has only the day of its seed. */
export const rankingsOf = ({
  board,
  day,
  received_at,
}: Pick<StoredEntry, 'board' | 'day' | 'received_at'>): string[] =>
  day
    ? [rankingOf(board, 'day', Date.parse(day))]
    : PERIODS.map((period) => rankingOf(board, period, received_at));
