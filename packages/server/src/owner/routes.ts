import { Hono } from 'hono';
import { Registry } from 'prom-client';
import type { Settings } from '../config.ts';
import { readWhole } from '../http/query.ts';
import type { RouteEnv } from '../services.ts';
import { banRoutes } from './ban-routes.ts';
import { ownerBoardRoutes } from './board-routes.ts';
import { entryRoutes } from './entry-routes.ts';

const FEED_PAGE = 100;
const MAX_FEED_PAGE = 1000;

/** The routes under `/api/owner`. `app.ts` has checked the token. */
export function ownerRoutes(settings: Settings): Hono<RouteEnv> {
  const routes = new Hono<RouteEnv>();

  routes.get('/feed', async (context) => {
    const query = context.req.query();
    const after = readWhole(query, 'after', 0, Number.MAX_SAFE_INTEGER) ?? 0;
    const limit = readWhole(query, 'limit', 1, MAX_FEED_PAGE) ?? FEED_PAGE;
    return context.json(await context.var.services.feed.read(after, limit));
  });

  routes.get('/metrics', async (context) =>
    context.body(await context.var.services.metrics.text(), 200, {
      'Content-Type': Registry.PROMETHEUS_CONTENT_TYPE,
    }),
  );

  return routes.route('/', ownerBoardRoutes()).route('/', entryRoutes(settings)).route('/', banRoutes());
}
