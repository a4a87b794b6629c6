import { createHash } from 'node:crypto';
import type { Settings } from '../config.ts';
import { requirePlayer } from '../http/caller.ts';
import { Refusal } from '../refusal.ts';

/**
 * The name under which a page stores a player's data, so it must not change. A user's id is hashed, because it
 * stays in the browser after they sign out.
 */
export function accountOf(player: string | undefined, identify: Settings['identify']): string {
  if (!identify) return 'browser';
  return player ? createHash('sha256').update(player).digest('hex').slice(0, 32) : 'guest';
}

/** A page names the account that it acts for, because another user may have signed in since it asked. */
export async function requireSamePlayer(request: Request, identify: Settings['identify']): Promise<string> {
  const player = await requirePlayer(request, identify);
  const expected = request.headers.get('Kostky-Account');
  if (!expected || expected === accountOf(player, identify)) return player;
  throw new Refusal(409, 'otherAccount', 'Another user has signed in. Ask /api/players/me for the account.');
}
