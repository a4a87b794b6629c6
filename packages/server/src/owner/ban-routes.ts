import { Hono } from 'hono';
import { readWhole } from '../http/query.ts';
import { liftBan } from '../players/bans.ts';
import { userOf } from '../players/identity.ts';
import { Refusal } from '../refusal.ts';
import type { RouteEnv } from '../services.ts';

export interface OwnerBan {
  id: string;
  /** Empty if the player has deleted their data. */
  name: string;
  user: string | null;
  at: string;
}

const PAGE = 100;

export function banRoutes(): Hono<RouteEnv> {
  const routes = new Hono<RouteEnv>();

  routes.get('/bans', async (context) => {
    const skip = readWhole(context.req.query(), 'skip', 0, 1e9) ?? 0;
    const rows = await context.var.services.database.db
      .selectFrom('kostky_bans')
      .leftJoin('kostky_players', 'kostky_players.id', 'player')
      .select(['kostky_bans.id', 'player', 'name', 'banned_at'])
      .orderBy('banned_at', 'desc')
      .orderBy('player')
      .limit(PAGE)
      .offset(skip)
      .execute();
    const bans = rows.map(({ id, player, name, banned_at }): OwnerBan => ({
      id,
      name: name ?? '',
      user: userOf(player) ?? null,
      at: new Date(banned_at).toISOString(),
    }));
    return context.json({ bans, next: rows.length === PAGE ? skip + PAGE : null });
  });

  routes.delete('/bans/:id{[0-9a-f]+}', async (context) => {
    const { database } = context.var.services;
    const id = context.req.param('id');
    const found = await database.db
      .selectFrom('kostky_bans')
      .select('player')
      .where('id', '=', id)
      .executeTakeFirst();
    if (!found) throw new Refusal(404, 'unknownBan', 'There is no such ban.');
    await liftBan(database, found.player);
    return context.body(null, 204);
  });

  return routes;
}
