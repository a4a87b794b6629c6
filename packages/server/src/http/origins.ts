import type { MiddlewareHandler } from 'hono';
import { cors } from 'hono/cors';
import { every } from 'hono/combine';
import type { Settings } from '../config.ts';
import { Refusal } from '../refusal.ts';

const SHARED = { allowMethods: ['GET', 'POST', 'DELETE'], exposeHeaders: ['Retry-After'], maxAge: 7200 };

/** Lets in pages of the server's own site and of `origins`. A program that is no browser names no origin. */
export function allowOrigins({ origins, identify }: Settings): MiddlewareHandler {
  // No other site can know a secret, but any can make a browser send its cookies.
  if (!origins && !identify) return cors(SHARED);
  const listed = origins ?? [];

  return every(cors({ ...SHARED, origin: listed }), ({ req }, next) => {
    const origin = req.header('Origin');
    const isOwn =
      req.header('Sec-Fetch-Site') === 'same-origin' || origin?.split('://')[1] === req.header('Host');
    if (!origin || isOwn || listed.includes(origin)) return next();
    throw new Refusal(403, 'otherOrigin', 'This page\'s origin is not among the "origins" of the config.');
  });
}
