// A seed is signed and not stored. Games in players' browsers carry them, so their form must stay readable.
import { createHmac, randomBytes, timingSafeEqual } from 'node:crypto';
import type { Board } from '../config.ts';
import { DAY_MS, dayOf } from '../storage/periods.ts';

const SEEDS_AT_ONCE = 10;
const LIFETIME_MS = 7 * DAY_MS;
/** Lets a game end that began just before midnight, its board's closing or its seed's expiry. */
export const OVERTIME_MS = 10 * 60_000;
const SIGNED = /^([\da-z-]{1,30})-([\da-f]{24})$/;

export interface SeedTimes {
  issuedAt: number;
  expiresAt: number;
  /** The date of a daily seed. */
  day: string | null;
}

export const closingOf = (day: string): number => Date.parse(day) + DAY_MS + OVERTIME_MS;

function signature(key: string, { name, daily }: Board, player: string, text: string): string {
  const signed = JSON.stringify([name, daily ? null : player, text]);
  return createHmac('sha256', key).update(signed).digest('hex').slice(0, 24);
}

/** `expiresInMs` is how long a page may begin games with them. */
export function issueSeeds(
  key: string,
  board: Board,
  player: string,
  now: number,
): { seeds: string[]; expiresInMs: number } {
  const texts = board.daily
    ? [dayOf(now)]
    : Array.from({ length: SEEDS_AT_ONCE }, () => `${now.toString(36)}-${randomBytes(4).toString('hex')}`);
  return {
    seeds: texts.map((text) => `${text}-${signature(key, board, player, text)}`),
    expiresInMs: Math.min(
      board.daily ? DAY_MS - (now % DAY_MS) : LIFETIME_MS - OVERTIME_MS,
      (board.closesAt ?? Infinity) - now,
    ),
  };
}

/** Gives nothing for a seed that was not issued for this board and player. */
export function readSeed(key: string, board: Board, player: string, seed: string): SeedTimes | undefined {
  const [, text, given] = SIGNED.exec(seed) ?? [];
  if (!text || !given) return undefined;
  if (!timingSafeEqual(Buffer.from(given), Buffer.from(signature(key, board, player, text))))
    return undefined;
  if (board.daily) return { issuedAt: Date.parse(text), expiresAt: closingOf(text), day: text };
  const issuedAt = Number.parseInt(text, 36);
  return { issuedAt, expiresAt: issuedAt + LIFETIME_MS, day: null };
}
