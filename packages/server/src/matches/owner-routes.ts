import { Hono } from 'hono';
import { fields, whole } from '../config.ts';
import { readJson } from '../http/json.ts';
import { ban } from '../players/bans.ts';
import { userOf } from '../players/identity.ts';
import { Refusal } from '../refusal.ts';
import type { RouteEnv } from '../services.ts';
import { createOwnerRoom } from './owner-rooms.ts';
import { findMatches } from './read.ts';
import { readRoomRequest } from './room-request.ts';
import { nextOf, readPage, unknownMatch } from './routes.ts';

const banSchema = fields({ position: whole(0) });

/** Under `/api/owner`, where `app.ts` has checked the token. */
export function ownerMatchRoutes(): Hono<RouteEnv> {
  return new Hono<RouteEnv>()
    .post('/rooms', async (context) => {
      const { plan, expiresAt } = await readRoomRequest(context.req.raw);
      const code = await createOwnerRoom(context.var.services.database, plan, expiresAt);
      return context.json({ code, expiresAt: new Date(expiresAt).toISOString() }, 201);
    })
    .get('/matches', async (context) => {
      const page = readPage(context.req.query());
      const rows = await findMatches(context.var.services.database.db, page);
      const matches = rows.map(({ id, format, code, at, standings }) => ({
        ...{ id, format, code, at },
        standings: standings.map(({ place, name, player, foul, ban }) => ({
          ...{ place, name, ban, forfeit: foul },
          user: (player && userOf(player)) ?? null,
          canBan: player !== null,
        })),
      }));
      return context.json({ matches, next: nextOf(rows, page.limit) });
    })
    .post('/matches/:id{[0-9a-f]+}/ban', async (context) => {
      const { database } = context.var.services;
      const { position } = await readJson(context.req.raw, banSchema);
      const [match] = await findMatches(database.db, { ids: [context.req.param('id')] });
      if (!match) throw unknownMatch();
      const player = match.standings[position]?.player;
      if (!player)
        throw new Refusal(
          404,
          'unknownPlayer',
          'No player has this "position" in the standings, counted from 0.',
        );
      return context.json({ ban: await ban(database, player) });
    });
}
