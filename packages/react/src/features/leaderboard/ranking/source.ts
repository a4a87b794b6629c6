import * as v from 'valibot';
import type { Answer, Call } from '../../../shared/player/request.ts';
import { dateSchema } from '../../../shared/storage/formats.ts';

export interface Row {
  id: string;
  rank: number;
  name: string;
  /** A score, a time in milliseconds or a rating. */
  value: number;
  /** When the entry arrived. A ladder has none. */
  at?: number;
}

/** A board or the ladder at one moment. Its times are the server's. */
export interface Snapshot {
  rows: Row[];
  byTime: boolean;
  daily: boolean;
  opensAt?: number;
  closesAt?: number;
  clockOffsetMs: number;
}

export interface Source {
  /** The server answers all callers from one read of its database. */
  load: (call: Call) => Promise<Answer<Snapshot>>;
  /** The id of the caller's row. */
  loadOwnId: (call: Call) => Promise<string | undefined>;
}

const time = (): v.GenericSchema<string, number> => v.pipe(dateSchema(), v.transform(Date.parse));
const rowFields = (): Record<'id' | 'name', v.GenericSchema<string>> & { rank: v.GenericSchema<number> } => ({
  id: v.string(),
  rank: v.number(),
  name: v.string(),
});

const ownIdAt = (path: string) => async (call: Call) => {
  const answer = await call(v.object({ own: v.nullable(v.object({ id: v.string() })) }), 'GET', path);
  return answer.ok ? answer.value.own?.id : undefined;
};

export function boardSource(board: string, period: string, limit: number): Source {
  const path = `boards/${encodeURIComponent(board)}`;
  const schema = v.object({
    board: v.object({
      rankedBy: v.string(),
      daily: v.optional(v.boolean(), false),
      opensAt: v.optional(time()),
      closesAt: v.optional(time()),
    }),
    entries: v.array(v.object({ ...rowFields(), score: v.number(), elapsedMs: v.number(), at: time() })),
    now: time(),
  });

  return {
    loadOwnId: ownIdAt(`${path}/entries?period=${period}&limit=1`),
    async load(call) {
      const answer = await call(schema, 'GET', `${path}/live?period=${period}&limit=${limit}`);
      if (!answer.ok) return answer;
      const {
        board: { rankedBy, ...times },
        entries,
        now,
      } = answer.value;
      const byTime = rankedBy === 'time';
      const rows = entries.map(({ score, elapsedMs, ...row }) => ({
        ...row,
        value: byTime ? elapsedMs : score,
      }));
      return { ok: true, value: { rows, byTime, ...times, clockOffsetMs: now - Date.now() } };
    },
  };
}

export function ladderSource(limit: number): Source {
  const schema = v.object({ entries: v.array(v.object({ ...rowFields(), rating: v.number() })) });

  return {
    loadOwnId: ownIdAt('ladder?limit=1'),
    async load(call) {
      const answer = await call(schema, 'GET', `ladder?live=1&limit=${limit}`);
      if (!answer.ok) return answer;
      const rows = answer.value.entries.map(({ rating, ...row }) => ({ ...row, value: rating }));
      return { ok: true, value: { rows, byTime: false, daily: false, clockOffsetMs: 0 } };
    },
  };
}
