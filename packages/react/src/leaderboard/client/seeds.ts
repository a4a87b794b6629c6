import * as v from 'valibot';
import { boardSchema, type Board } from './api.ts';
import { openStoredValues } from './stored-values.ts';

/** How many seeds that were handed to games stay known, for a saved game that comes back. */
const MOST_REMEMBERED = 200;
/** A daily game that began before midnight may end this much later. */
const OVERTIME_MS = 10 * 60_000;
/** With fewer unused seeds than this, it is time to fetch more. */
const RESERVE = 4;

interface Stock {
  version: 1;
  board: Board;
  /** The unspent seeds, those that were used longest ago first. */
  queue: string[];
  unused: number;
  /** No game may begin with one of the queue from then on. */
  until: number;
  taken: { seed: string; until: number }[];
}

/** The seeds at hand for a server's boards. They are stored, so that a visit without a connection has some. */
export interface Seeds {
  board: (name: string) => Board | undefined;
  refill: (board: Board, seeds: string[], expiresInMs: number) => void;
  /** Gives a seed that no game has had, or else the unspent one that has rested longest. */
  take: (board: string) => string | undefined;
  spend: (board: string, seed: string) => void;
  runsLow: (board: string) => boolean;
  msLeft: (board: string) => number;
  /** The board that a game with this seed still counts for. */
  boardOf: (seed: unknown) => Board | undefined;
}

export function openSeeds(view: Window, server: string): Seeds {
  const stored = openStoredValues<Stock>(
    view,
    server,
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
  const msLeft = (name: string): number => (stored.get(name)?.until ?? 0) - Date.now();

  return {
    msLeft,
    board: (name) => stored.get(name)?.board,
    refill(board, queue, expiresInMs) {
      const taken = stored.get(board.name)?.taken ?? [];
      stored.set(board.name, {
        version: 1,
        board,
        queue,
        unused: queue.length,
        until: Date.now() + expiresInMs,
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
    boardOf: (seed) =>
      stored
        .all()
        .find(([, { taken }]) =>
          taken.some((it) => it.seed === seed && Date.now() < it.until + OVERTIME_MS),
        )?.[1].board,
  };
}
