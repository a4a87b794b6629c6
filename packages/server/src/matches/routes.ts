import { Hono } from 'hono';
import type { Settings } from '../config.ts';
import { readWhole } from '../http/query.ts';
import { identityOf, requireIdentity } from '../players/identity.ts';
import { Refusal } from '../refusal.ts';
import type { RouteEnv } from '../services.ts';
import { placeOnLadder, topOfLadder } from './ladder.ts';
import { describeMatch, findMatches, loadMatch, type MatchRow } from './read.ts';

export const unknownMatch = (): Refusal => new Refusal(404, 'unknownMatch', 'There is no such match.');

export const readPage = (query: Record<string, string>): { before?: number; limit: number } => ({
  before: readWhole(query, 'before', 1, Number.MAX_SAFE_INTEGER),
  limit: readWhole(query, 'limit', 1, 100) ?? 20,
});

/** What to pass as `before` for the next page, or `null` after the last. */
export const nextOf = (rows: MatchRow[], limit: number): number | null => rows[limit - 1]?.seq ?? null;

/** The routes of stored matches and of the ladder, under `/api`. */
export function matchRoutes(settings: Settings): Hono<RouteEnv> {
  return new Hono<RouteEnv>()
    .get('/matches', async (context) => {
      const { id: player } = await requireIdentity(context.req.raw, settings);
      const page = readPage(context.req.query());
      const rows = await findMatches(context.var.services.database.db, { player, ...page });
      const matches = rows.map((row) => ({
        ...describeMatch(row),
        place: row.standings.find((standing) => standing.player === player)?.place,
      }));
      return context.json({ matches, next: nextOf(rows, page.limit) });
    })
    .get('/matches/:id{[0-9a-f]+}', async (context) => {
      const match = await loadMatch(context.var.services.database.db, context.req.param('id'));
      if (!match) throw unknownMatch();
      return context.json({ match });
    })
    .get('/ladder', async (context) => {
      const {
        database: { db },
        live,
      } = context.var.services;
      const limit = readWhole(context.req.query(), 'limit', 1, 100) ?? 10;
      // All the open copies of a `Ranking` share one read.
      if (context.req.query('live'))
        return context.json({ entries: await live(`ladder ${limit}`, () => topOfLadder(db, limit)) });
      const identity = await identityOf(context.req.raw, settings);
      const [entries, own] = await Promise.all([
        topOfLadder(db, limit),
        identity && placeOnLadder(db, identity.id),
      ]);
      return context.json({ entries, own: own ?? null });
    });
}
