import { Hono } from 'hono';
import type { Settings } from '../config.ts';
import { bearerOf } from '../http/credentials.ts';
import { readJson, textField } from '../http/json.ts';
import { Refusal } from '../refusal.ts';
import type { RouteEnv } from '../services.ts';
import { hasEntries } from '../storage/entries.ts';
import { accountOf, requireSameAccount } from './account.ts';
import { bannedRefusal, isBanned } from './bans.ts';
import { identityOf } from './identity.ts';
import { requireName } from './name.ts';
import { loadPlayer, setName } from './players.ts';
import { removePlayer } from './remove.ts';
import { createTransfer, findTransfer, redeemTransfer, TRANSFER_MS } from './transfers.ts';

/** The routes under `/api/players`. */
export function playerRoutes(settings: Settings): Hono<RouteEnv> {
  const routes = new Hono<RouteEnv>();
  const { nameCharacters, nameBytes } = settings.limits;

  routes.get('/me', async (context) => {
    const { database } = context.var.services;
    const identity = await identityOf(context.req.raw, settings);
    const player = identity && (await loadPlayer(database, identity));
    return context.json({
      account: accountOf(identity, settings),
      now: new Date().toISOString(),
      name: player?.name ?? '',
      nameFromSite: Boolean(identity?.siteName),
      nameLimits: { nameCharacters, nameBytes },
      banned: player?.banned ?? false,
      hasResults: !!identity && (await hasEntries(database.db, identity.id)),
    });
  });

  routes.post('/me', async (context) => {
    const { database, boards } = context.var.services;
    const identity = await requireSameAccount(context.req.raw, settings);
    const { name } = await readJson(context.req.raw, textField('name'));
    if (await isBanned(database.db, identity.id)) throw bannedRefusal();
    const typed = requireName(name, settings.limits);
    return context.json({ name: await setName(database, identity, typed, boards.closed) });
  });

  routes.delete('/me', async (context) => {
    const { database, playerErasers } = context.var.services;
    await removePlayer(database, (await requireSameAccount(context.req.raw, settings)).id, playerErasers);
    return context.body(null, 204);
  });

  routes.post('/me/transfers', async (context) => {
    const { id, user } = await requireSameAccount(context.req.raw, settings);
    if (user) throw new Refusal(403, 'hasAccount', 'A user of the site signs in on the other device.');
    const code = await createTransfer(context.var.services.database, id, bearerOf(context.req.raw)!);
    return context.json({ code, expiresInMs: TRANSFER_MS }, 201);
  });

  // The other device asks its player first, so looking at a code does not use it up.
  routes.post('/transfers/preview', async (context) => {
    const { database } = context.var.services;
    const { code } = await readJson(context.req.raw, textField('code'));
    const { player } = await findTransfer(database.db, code);
    const { name } = await loadPlayer(database, { id: player, guest: false });
    return context.json({ name, own: (await identityOf(context.req.raw, settings))?.id === player });
  });

  routes.post('/transfers/redeem', async (context) => {
    const { code } = await readJson(context.req.raw, textField('code'));
    return context.json({ secret: await redeemTransfer(context.var.services.database, code) });
  });

  return routes;
}
