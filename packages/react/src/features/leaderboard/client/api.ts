// The routes of docs/server.md. The schemas are functions so that importing them does nothing.
import * as v from 'valibot';
import type { GameOptions } from '../../../engine.ts';
import type { Answer, Call } from '../../../shared/player/request.ts';

export interface Board {
  name: string;
  options: GameOptions;
  rankedBy: 'score' | 'time';
  daily?: boolean | undefined;
}

export interface Entry {
  id: string;
  rank: number;
  estimated?: boolean | undefined;
  /** Empty while it is `unapproved`, except for its own player. */
  name: string;
  unapproved?: boolean | undefined;
  score: number;
  lines: number;
  elapsedMs: number;
}

export interface Ranking {
  entries: Entry[];
  own: Entry | null;
}

export interface Api {
  boards: () => Promise<Answer<{ boards: Board[] }>>;
  seeds: (board: string) => Promise<Answer<{ seeds: string[]; expiresInMs: number }>>;
  ownsSeed: (board: string, seed: string) => Promise<Answer<{ own: boolean }>>;
  send: (board: string, name: string, replay: string) => Promise<Answer<{ entry: Entry }>>;
  ranking: (board: string, query: string) => Promise<Answer<Ranking>>;
  replay: (id: string) => Promise<Answer<{ replay: string }>>;
  removePlayer: () => Promise<Answer<null>>;
}

export const boardSchema = (): v.GenericSchema<Board> =>
  v.object({
    name: v.string(),
    options: v.looseObject({}),
    rankedBy: v.picklist(['score', 'time']),
    daily: v.optional(v.boolean()),
  });

export const entrySchema = (): v.GenericSchema<Entry> =>
  v.object({
    id: v.string(),
    rank: v.number(),
    estimated: v.optional(v.boolean()),
    name: v.string(),
    unapproved: v.optional(v.boolean()),
    score: v.number(),
    lines: v.number(),
    elapsedMs: v.number(),
  });

/** No call rejects. */
export function createApi(call: Call): Api {
  const on = (board: string): string => `boards/${encodeURIComponent(board)}`;
  return {
    boards: () => call(v.object({ boards: v.array(boardSchema()) }), 'GET', 'boards'),
    seeds: (board) =>
      call(v.object({ seeds: v.array(v.string()), expiresInMs: v.number() }), 'POST', `${on(board)}/seeds`),
    ownsSeed: (board, seed) =>
      call(v.object({ own: v.boolean() }), 'GET', `${on(board)}/seeds/${encodeURIComponent(seed)}`),
    send: (board, name, replay) =>
      call(v.object({ entry: entrySchema() }), 'POST', `${on(board)}/entries`, { name, replay }),
    ranking: (board, query) =>
      call(
        v.object({ entries: v.array(entrySchema()), own: v.nullable(entrySchema()) }),
        'GET',
        `${on(board)}/entries?${query}`,
      ),
    replay: (id) => call(v.object({ replay: v.string() }), 'GET', `entries/${encodeURIComponent(id)}/replay`),
    removePlayer: () => call(v.null(), 'DELETE', 'players/me'),
  };
}
