import * as v from 'valibot';
import { parseReplay } from '../../../engine.ts';
import { boardSchema, type Board } from './api.ts';
import { openStoredValues, type StoredValues } from '../../../shared/player/stored-values.ts';

/** How many seeds that were handed to games stay known, for a saved game that comes back. */
const MOST_REMEMBERED = 200;
/** A game that began at the last moment may end this much later. */
const OVERTIME_MS = 10 * 60_000;
/** With fewer unused seeds than this, it is time to fetch more. */
const RESERVE = 4;

interface Stock {
  version: 1;
  board: Board;
  /** The unspent seeds, those that were used longest ago first. */
  queue: string[];
  unused: number;
  /** From this time of the server's on, no game may begin with a seed of the queue. */
  until: number;
  taken: { seed: string; until: number }[];
}

/** A player's seeds for a server's boards. They are stored, so that a visit without a connection has some. */
export interface Seeds {
  board: (name: string) => Board | undefined;
  refill: (board: Board, seeds: string[], expiresInMs: number) => void;
  /** Gives a seed that no game has had, or else the unspent one that was used longest ago. */
  take: (board: string) => string | undefined;
  spend: (board: string, seed: string) => void;
  runsLow: (board: string) => boolean;
  msLeft: (board: string) => number;
  /** The board of a seed that a game was given, and the time by which that game must reach the server. */
  find: (seed: unknown) => { board: Board; deadline: number } | undefined;
  /** One seed of each board, unless the board is daily: such a seed is the same for all players. */
  samples: () => { board: string; seed: string }[];
  /** Moves in all that `other` has. */
  takeOver: (other: Seeds) => void;
  stored: StoredValues<Stock>;
}

export function seedOf(replay: string | null): string {
  const parsed = parseReplay(replay ?? '');
  return parsed.ok ? `${parsed.value.options.seed}` : '';
}

export function openSeeds(view: Window, scope: string, now: () => number): Seeds {
  const stored = openStoredValues<Stock>(
    view,
    scope,
    'seeds',
    v.object({
      version: v.literal(1),
      board: boardSchema(),
      queue: v.array(v.string()),
      unused: v.number(),
      until: v.number(),
      taken: v.array(v.object({ seed: v.string(), until: v.number() })),
    }),
  );
  const msLeft = (name: string): number => (stored.get(name)?.until ?? 0) - now();

  return {
    stored,
    msLeft,
    board: (name) => stored.get(name)?.board,
    refill(board, queue, expiresInMs) {
      const taken = stored.get(board.name)?.taken ?? [];
      stored.set(board.name, {
        version: 1,
        board,
        queue,
        unused: queue.length,
        until: now() + expiresInMs,
        taken,
      });
    },
    take(name) {
      const stock = stored.get(name);
      const [seed, ...rest] = stock?.queue ?? [];
      if (!stock || !seed || msLeft(name) <= 0) return undefined;
      const taken = [...stock.taken.filter((other) => other.seed !== seed), { seed, until: stock.until }];
      stored.set(name, {
        ...stock,
        queue: [...rest, seed],
        unused: stock.unused - 1,
        taken: taken.slice(-MOST_REMEMBERED),
      });
      return seed;
    },
    spend(name, seed) {
      const stock = stored.get(name);
      if (stock && !stock.board.daily)
        stored.set(name, { ...stock, queue: stock.queue.filter((other) => other !== seed) });
    },
    runsLow(name) {
      const stock = stored.get(name);
      return !stock || msLeft(name) <= 0 || (!stock.board.daily && stock.unused < RESERVE);
    },
    find(seed) {
      for (const [, { board, taken }] of stored.all()) {
        const found = taken.find((other) => other.seed === seed);
        if (found) return { board, deadline: found.until + OVERTIME_MS };
      }
    },
    samples: () =>
      stored.all().flatMap(([name, { board, queue, taken }]) => {
        const seed = taken.at(-1)?.seed ?? queue[0];
        return seed && !board.daily ? [{ board: name, seed }] : [];
      }),
    takeOver(other) {
      for (const [name, stock] of other.stored.all()) {
        const own = stored.get(name);
        stored.set(name, own ? { ...own, taken: [...stock.taken, ...own.taken] } : stock);
        if (stored.isStored(name)) other.stored.remove(name);
      }
    },
  };
}
