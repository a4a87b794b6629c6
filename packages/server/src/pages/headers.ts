import type { Settings } from '../config.ts';

export function pageHeaders({ origins = [], redisUrl, roomsUrl }: Settings): Record<string, string> {
  // With several processes, a room's socket goes to the address of the one that has the room.
  const otherSockets = redisUrl || roomsUrl ? ['ws:', 'wss:'] : [];
  const policy = {
    'default-src': ["'none'"],
    'script-src': ["'self'"],
    'style-src': ["'self'"],
    'img-src': ["'self'"],
    'connect-src': ["'self'", ...otherSockets],
    'base-uri': ["'none'"],
    'form-action': ["'self'"],
    'frame-ancestors': ["'self'", ...origins],
  };
  return {
    'Content-Security-Policy': Object.entries(policy)
      .map(([name, sources]) => [name, ...sources].join(' '))
      .join('; '),
    'Cache-Control': 'private, no-cache',
    // An address can hold a room's code.
    'Referrer-Policy': 'same-origin',
    'X-Content-Type-Options': 'nosniff',
    Vary: 'Accept-Language',
  };
}
