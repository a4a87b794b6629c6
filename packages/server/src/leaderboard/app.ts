import { Hono, type Context } from 'hono';
import { timeout } from 'hono/timeout';
import type { Settings } from '../config.ts';
import { readBody } from '../http/body.ts';
import { addressOf } from '../http/caller.ts';
import { allowOrigins } from '../http/origins.ts';
import type { Logger } from '../log.ts';
import { Refusal } from '../refusal.ts';
import { checkHealth } from './health.ts';
import { createRoutes, type RouteEnv } from './routes.ts';
import type { Services } from './services.ts';

/** For a database that neither answers nor hangs up. */
const DEADLINE_MS = 15_000;

function answer(context: Context, { status, reason, message, retryAfterMs }: Refusal): Response {
  if (retryAfterMs !== undefined) context.header('Retry-After', `${Math.ceil(retryAfterMs / 1000)}`);
  if (reason === 'badSecret') context.header('WWW-Authenticate', 'Bearer');
  return context.json({ reason, message }, status);
}

/** The routes, behind what every request passes through. */
export function createApp(settings: Settings, log: Logger, open: () => Promise<Services>): Hono<RouteEnv> {
  const app = new Hono<RouteEnv>();

  app.onError((error, context) => {
    const { method, path } = context.req;
    if (error instanceof Refusal) {
      // A flood must not fill the log.
      log[error.status === 429 ? 'debug' : 'info']({ method, path, reason: error.reason }, 'refused');
      return answer(context, error);
    }
    log.error({ method, path, err: error }, 'failed');
    return answer(context, new Refusal(503, 'unavailable', 'The server cannot answer now. Try again.', 5000));
  });
  app.notFound((context) =>
    answer(context, new Refusal(404, 'notFound', 'There is nothing at this address.')),
  );

  app.get('/healthz', timeout(DEADLINE_MS), async (context) => {
    await checkHealth(await open());
    return context.json({ ok: true });
  });

  app.use('/api/*', allowOrigins(settings), async (context, next) => {
    context.header('Cache-Control', 'no-store');
    context.header('X-Content-Type-Options', 'nosniff');
    const services = await open();
    context.set('services', services);
    const socket = context.env.incoming?.socket.remoteAddress;
    const address = addressOf(socket, context.req.header('X-Forwarded-For'), settings.proxies);
    if (address) await services.rateLimits.request(address);
    await next();
  });

  // Before the deadline, which a slow upload must not use up.
  app.post('/api/boards/:board/entries', async (context, next) => {
    context.set('body', await readBody(context.req.raw, settings.limits.bodyBytes));
    await next();
  });

  app.use('/api/*', timeout(DEADLINE_MS));
  return app.route('/api', createRoutes(settings, log));
}
