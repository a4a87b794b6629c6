import { createHash } from 'node:crypto';
import type { Settings } from '../config.ts';
import { Refusal } from '../refusal.ts';
import { hasAccounts, requireIdentity, signedOut, type Identity } from './identity.ts';

/**
 * The name under which a page stores a player's data, so it must not change. A user's id is hashed, because it
 * stays in the browser after they sign out.
 */
export function accountOf(identity: Identity | undefined, settings: Settings): string {
  if (!hasAccounts(settings)) return 'browser';
  if (!identity || identity.guest) return 'guest';
  return createHash('sha256').update(identity.id).digest('hex').slice(0, 32);
}

/**
 * A page names the account that it acts for, because another user may have signed in since it asked. A guest passes
 * only if the page knows that it acts for one.
 */
export async function requireSameAccount(request: Request, settings: Settings): Promise<Identity> {
  const identity = await requireIdentity(request, settings);
  const expected = request.headers.get('Kostky-Account');
  if (expected === accountOf(identity, settings)) return identity;
  if (identity.guest) throw signedOut();
  if (!expected) return identity;
  throw new Refusal(409, 'otherAccount', 'Another user has signed in. Ask /api/players/me for the account.');
}

/** For what a guest may not do, such as to rank. */
export async function requireMember(request: Request, settings: Settings): Promise<Identity> {
  const identity = await requireSameAccount(request, settings);
  if (identity.guest) throw signedOut();
  return identity;
}
