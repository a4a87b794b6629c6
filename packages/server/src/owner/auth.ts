import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';
import type { MiddlewareHandler } from 'hono';
import type { Settings } from '../config.ts';
import { bearerOf } from '../http/credentials.ts';
import { Refusal } from '../refusal.ts';
import type { RouteEnv } from '../services.ts';
import type { Database } from '../storage/database.ts';
import { readSetting, writeSetting } from '../storage/settings.ts';

const LINK_SETTING = 'owner-link';

const hashOf = (token: string): string => createHash('sha256').update(token).digest('hex');

const matches = (token: string, hash: string | undefined): boolean =>
  hash !== undefined && timingSafeEqual(Buffer.from(hashOf(token)), Buffer.from(hash));

/** Gives the token for a new link, which ends the link before it. Only its hash is stored. */
export async function createLinkToken({ change }: Database): Promise<string> {
  const token = randomBytes(24).toString('hex');
  await change(LINK_SETTING, (db) => writeSetting(db, LINK_SETTING, hashOf(token)));
  return token;
}

/** `app.ts` puts it before all of `/api/owner/*`, so any route that is added there, even later, needs the owner's token. */
export function requireOwner({ ownerToken }: Settings): MiddlewareHandler<RouteEnv> {
  const configured = ownerToken && hashOf(ownerToken);
  return async (context, next) => {
    const token = bearerOf(context.req.raw);
    const { db } = context.var.services.database;
    if (token && (matches(token, configured) || matches(token, await readSetting(db, LINK_SETTING))))
      return next();
    throw new Refusal(
      401,
      'notOwner',
      'Send "ownerToken", or the token from "kostky-server owner-link", as "Authorization: Bearer".',
    );
  };
}
