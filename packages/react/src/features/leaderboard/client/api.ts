// The routes of docs/server.md. The schemas are functions so that importing them does nothing.
import * as v from 'valibot';
import type { GameOptions } from '../../../engine.ts';
import { dateSchema } from '../../../shared/storage/formats.ts';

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
  name: string;
  score: number;
  lines: number;
  elapsedMs: number;
}

export interface Ranking {
  entries: Entry[];
  own: Entry | null;
}

/** A server that gave no answer of its own has the status 0 and the reason `down`. */
export type Answer<Value> = { ok: true; value: Value } | { ok: false; status: number; reason: string };

export interface Api {
  /** Who is signed in, and the server's time. */
  me: () => Promise<Answer<{ account: string; now: string }>>;
  boards: () => Promise<Answer<{ boards: Board[] }>>;
  seeds: (board: string) => Promise<Answer<{ seeds: string[]; expiresInMs: number }>>;
  ownsSeed: (board: string, seed: string) => Promise<Answer<{ own: boolean }>>;
  send: (board: string, name: string, replay: string) => Promise<Answer<{ entry: Entry }>>;
  ranking: (board: string, query: string) => Promise<Answer<Ranking>>;
  replay: (id: string) => Promise<Answer<{ replay: string }>>;
  removePlayer: () => Promise<Answer<null>>;
}

const TIMEOUT_MS = 10_000;
/** The speed of a slow upload. */
const BYTES_PER_MS = 10;

export const boardSchema = (): v.GenericSchema<Board> =>
  v.object({
    name: v.string(),
    options: v.looseObject({}),
    rankedBy: v.picklist(['score', 'time']),
    daily: v.optional(v.boolean()),
  });

const entrySchema = (): v.GenericSchema<Entry> =>
  v.object({
    id: v.string(),
    rank: v.number(),
    estimated: v.optional(v.boolean()),
    name: v.string(),
    score: v.number(),
    lines: v.number(),
    elapsedMs: v.number(),
  });

/** No call rejects. The server changes nothing if another user than `account` is signed in. */
export function createApi(server: string, account: string, getSecret: () => string): Api {
  async function call<Value>(
    schema: v.GenericSchema<Value>,
    method: string,
    path: string,
    sent?: object,
  ): Promise<Answer<Value>> {
    try {
      const body = sent && JSON.stringify(sent);
      const response = await fetch(`${server}api/${path}`, {
        method,
        body,
        headers: {
          // A site behind a password needs `Authorization` for itself.
          'Kostky-Authorization': `Bearer ${getSecret()}`,
          'Kostky-Account': account,
          ...(body && { 'Content-Type': 'application/json' }),
        },
        signal: AbortSignal.timeout(TIMEOUT_MS + Math.ceil((body?.length ?? 0) / BYTES_PER_MS)),
      });
      const data = response.status === 204 ? null : await response.json();
      if (response.ok) return { ok: true, value: v.parse(schema, data) };
      return { ok: false, status: response.status, reason: v.parse(v.string(), data.reason) };
    } catch {
      return { ok: false, status: 0, reason: 'down' };
    }
  }

  const on = (board: string): string => `boards/${encodeURIComponent(board)}`;
  return {
    me: () => call(v.object({ account: v.string(), now: dateSchema() }), 'GET', 'players/me'),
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
