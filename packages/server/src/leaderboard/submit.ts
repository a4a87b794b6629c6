import { createHash } from 'node:crypto';
import { rankedBy } from '@kostky/rules';
import type { Board } from '../config.ts';
import { bannedRefusal } from '../players/bans.ts';
import { Refusal } from '../refusal.ts';
import type { Services } from '../services.ts';
import { findEntry } from '../storage/entries.ts';
import type { StoredEntry } from '../storage/tables.ts';
import type { CheckedGame } from './check.ts';
import { OVERTIME_MS, readSeed, type SeedTimes } from './seeds.ts';

const CLOCK_DRIFT_MS = 5000;

export function whyNotOpen({ opensAt, closesAt }: Board, now: number, overtimeMs = 0): Refusal | undefined {
  if (opensAt !== undefined && now < opensAt) {
    return new Refusal(403, 'notOpen', `This board opens at ${new Date(opensAt).toISOString()}.`);
  }
  if (closesAt !== undefined && now >= closesAt + overtimeMs) {
    return new Refusal(403, 'closed', `This board closed at ${new Date(closesAt).toISOString()}.`);
  }
  return undefined;
}

function whyLateOrEarly(
  { issuedAt, expiresAt, day }: SeedTimes,
  elapsedMs: number,
  now: number,
): Refusal | undefined {
  if (now >= expiresAt) {
    return new Refusal(
      422,
      'expiredSeed',
      day ? `The daily game of ${day} has closed.` : 'A seed lasts 7 days.',
    );
  }
  const earlyMs = elapsedMs - (now - issuedAt) - CLOCK_DRIFT_MS;
  if (earlyMs > 0) {
    // An honest game gets here when the server's clock was set back.
    const message = 'The game is longer than the time since its seed was issued. Send it again later.';
    return new Refusal(422, 'tooEarly', message, earlyMs);
  }
  return undefined;
}

interface SentGame {
  board: Board;
  player: string;
  game: CheckedGame;
  now: number;
}

/** Stores a game, or finds it if it was sent before. */
export async function submit(
  { database, key, writeEntry }: Services,
  { board, player, game, now }: SentGame,
): Promise<{ entry: StoredEntry; isNew: boolean }> {
  const { name, seed, replay, score, lines, elapsedMs } = game;
  const times = readSeed(key, board, player, seed);
  if (!times) throw new Refusal(422, 'unknownSeed', 'The seed was not issued to this player for this board.');

  const spent = board.daily ? replay : seed;
  const id = createHash('sha256').update(spent).digest('hex').slice(0, 20);
  const refusal = whyNotOpen(board, now, OVERTIME_MS) ?? whyLateOrEarly(times, elapsedMs, now);
  if (!refusal) {
    const cost = rankedBy(board.options) === 'time' ? elapsedMs : 0 - score;
    const figures = { score, lines, elapsed_ms: elapsedMs, cost, received_at: now, day: times.day };
    const entry = await writeEntry({ id, board: board.name, player, name, replay, bot: null, ...figures });
    if (entry === 'banned') throw bannedRefusal();
    if (entry !== 'taken') return { entry, isNew: true };
  }

  // A page that missed its answer gets it, also once it is too late for a new entry.
  const earlier = await findEntry(database.db, id);
  if (earlier?.player === player && earlier.replay === replay) return { entry: earlier, isNew: false };
  if (refusal) throw refusal;
  throw board.daily
    ? new Refusal(409, 'copiedGame', 'These moves have been sent already.')
    : new Refusal(409, 'spentSeed', 'This seed has already ranked another game.');
}
