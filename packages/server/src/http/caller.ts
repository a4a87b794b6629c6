import { createHash } from 'node:crypto';
import ipaddr from 'ipaddr.js';
import type { Settings } from '../config.ts';
import { Refusal } from '../refusal.ts';

type Address = ipaddr.IPv4 | ipaddr.IPv6;

function parseAddress(text = ''): Address | undefined {
  // Some proxies add the port.
  const bare = text.trim().replace(/^\[(.*)\](:\d+)?$|^([\d.]+):\d+$/, '$1$3');
  return ipaddr.isValid(bare) ? ipaddr.process(bare) : undefined;
}

/** One household gets a whole /64 of IPv6, so that counts as one address. */
function networkOf(address: Address): string {
  return 'parts' in address ? address.parts.slice(0, 4).join(':') : address.toString();
}

/**
 * The caller's address. Each proxy appends one to `X-Forwarded-For`, and the caller can forge those before them. Unless
 * `proxies` is set, only a loopback socket counts as a proxy.
 */
export function addressOf(
  socket: string | undefined,
  forwarded: string | undefined,
  proxies: number | undefined,
): string | undefined {
  const peer = parseAddress(socket);
  const trusted = proxies ?? (peer?.range() === 'loopback' ? 1 : 0);
  const address = (trusted > 0 && parseAddress(forwarded?.split(',').slice(-trusted)[0])) || peer;
  return address && networkOf(address);
}

async function identifyPlayer(request: Request, identify: Settings['identify']): Promise<string | undefined> {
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

/** The limits and the route both ask, and the site's `identify` should run only once. */
const players = new WeakMap<Request, Promise<string | undefined>>();

/** The id that the caller's entries are stored under, or nothing for an anonymous caller. */
export function playerOf(request: Request, identify: Settings['identify']): Promise<string | undefined> {
  if (!players.has(request)) players.set(request, identifyPlayer(request, identify));
  return players.get(request)!;
}

export async function requirePlayer(request: Request, identify: Settings['identify']): Promise<string> {
  const player = await playerOf(request, identify);
  if (player) return player;
  throw identify
    ? new Refusal(401, 'signedOut', 'Sign in first.')
    : new Refusal(401, 'badSecret', 'Send a secret of 32 to 128 characters as "Authorization: Bearer".');
}
