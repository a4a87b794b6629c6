import { createHash } from 'node:crypto';
import ipaddr from 'ipaddr.js';
import type { Settings } from '../config.ts';
import { Refusal } from '../refusal.ts';

/** One household gets a whole /64 of IPv6, so that counts as one address. */
function networkOf(text = ''): string | undefined {
  // Some proxies add the port.
  const bare = text.trim().replace(/^\[(.*)\](:\d+)?$|^([\d.]+):\d+$/, '$1$3');
  if (!ipaddr.isValid(bare)) return undefined;
  const address = ipaddr.process(bare);
  return 'parts' in address ? address.parts.slice(0, 4).join(':') : address.toString();
}

/** Each proxy appends the address that it heard from. Whatever stands before those, the caller wrote. */
export function addressOf(
  socket: string | undefined,
  forwarded: string | undefined,
  proxies: number,
): string | undefined {
  return (proxies > 0 && networkOf(forwarded?.split(',').slice(-proxies)[0])) || networkOf(socket);
}

/** The name that the caller's entries are stored under, or nothing for a caller who gives none. */
export async function playerOf(
  request: Request,
  identify: Settings['identify'],
): Promise<string | undefined> {
  if (identify) {
    const id = await identify(request);
    if (typeof id === 'object' && id) throw new Error('kostky: "identify" must give a text, not an object.');
    return id ? `user:${id}` : undefined;
  }
  // On a site behind a password, the browser uses `Authorization` for that password.
  const header = request.headers.get('Kostky-Authorization') ?? request.headers.get('Authorization') ?? '';
  if (!/^Bearer\b/i.test(header)) return undefined;
  const secret = /^Bearer +([!-~]{32,128})$/i.exec(header)?.[1];
  if (!secret)
    throw new Refusal(401, 'badSecret', 'The secret after "Bearer" must have 32 to 128 characters.');
  return createHash('sha256').update(secret).digest('hex').slice(0, 32);
}

export async function requirePlayer(request: Request, identify: Settings['identify']): Promise<string> {
  const player = await playerOf(request, identify);
  if (player) return player;
  throw identify
    ? new Refusal(401, 'signedOut', 'Sign in first.')
    : new Refusal(401, 'badSecret', 'Send a secret of 32 to 128 characters as "Authorization: Bearer".');
}
