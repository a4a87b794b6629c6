import type { MiddlewareHandler } from 'hono';
import { cors } from 'hono/cors';
import { every } from 'hono/combine';
import type { Settings } from '../config.ts';
import { Refusal } from '../refusal.ts';

const CORS_OPTIONS = {
  allowMethods: ['GET', 'POST', 'DELETE'],
  exposeHeaders: ['Retry-After'],
  maxAge: 7200,
};

/** Allows pages of the server's own site and of `origins`, and programs that send no `Origin`. */
export function allowOrigins({ origins, identify }: Settings): MiddlewareHandler {
  // Another site cannot know a player's secret, but it can make the browser send the cookies that `identify` reads.
  if (!origins && !identify) return cors(CORS_OPTIONS);
  const listed = origins ?? [];

  return every(cors({ ...CORS_OPTIONS, origin: listed }), ({ req }, next) => {
    const origin = req.header('Origin');
    const isOwn =
      req.header('Sec-Fetch-Site') === 'same-origin' || origin?.split('://')[1] === req.header('Host');
    if (!origin || isOwn || listed.includes(origin)) return next();
    throw new Refusal(403, 'otherOrigin', 'This page\'s origin is not among the "origins" of the config.');
  });
}
