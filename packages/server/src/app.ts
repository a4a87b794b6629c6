import { ONLINE_PATH } from '@kostky/protocol';
import { Hono, type Context } from 'hono';
import { routePath } from 'hono/route';
import { timeout } from 'hono/timeout';
import type { PagesSettings, Settings } from './config.ts';
import { checkHealth } from './health.ts';
import { addressOf } from './http/address.ts';
import { createBodyReader } from './http/body.ts';
import { allowOrigins } from './http/origins.ts';
import { boardRoutes } from './leaderboard/routes.ts';
import type { Logger } from './log.ts';
import { ownerMatchRoutes } from './matches/owner-routes.ts';
import { matchRoutes } from './matches/routes.ts';
import { requireOwner } from './owner/auth.ts';
import { ownerRoutes } from './owner/routes.ts';
import { ownerPage } from './owner/serve-page.ts';
import { identityOf } from './players/identity.ts';
import { playerRoutes } from './players/routes.ts';
import { Refusal } from './refusal.ts';
import type { RouteEnv, Services } from './services.ts';

export type AppEnv = RouteEnv & {
  Variables: {
    address: string | undefined;
    /** Why the limits refuse this request for a seat. */
    limitError: unknown;
  };
};

/** For a database that neither answers nor hangs up. */
const DEADLINE_MS = 15_000;

const BEARER_REASONS = ['badSecret', 'badToken', 'expiredToken', 'notOwner'];

function answer(context: Context, { status, reason, message, retryAfterMs }: Refusal): Response {
  (context.get('services') as Services | undefined)?.metrics.countRefusal(reason);
  if (retryAfterMs !== undefined) context.header('Retry-After', `${Math.ceil(retryAfterMs / 1000)}`);
  if (BEARER_REASONS.includes(reason)) context.header('WWW-Authenticate', 'Bearer');
  if (status === 408) context.header('Connection', 'close');
  return context.json({ reason, message }, status);
}

/** The routes with their middleware: errors, origins, limits and deadlines. */
export function createApp(
  settings: Settings,
  log: Logger,
  open: () => Promise<Services>,
  pages?: PagesSettings,
): Hono<AppEnv> {
  const app = new Hono<AppEnv>();
  const deadline = timeout(DEADLINE_MS);
  const readBody = createBodyReader(settings.limits.bodyBytes);
  /** A route that needs the player reports the error. */
  const findPlayer = ({ req }: Context): Promise<string | undefined> =>
    identityOf(req.raw, settings).then(
      (identity) => identity?.id,
      () => undefined,
    );

  app.onError((error, context) => {
    const { method } = context.req;
    // Some mail programs escape the `#` of a link, and then its token reaches the server.
    const path = context.req.path.replace(/%(25)*23.*/s, '');
    if (error instanceof Refusal) {
      // A flood must not fill the log.
      log[error.retryAfterMs === undefined ? 'info' : 'debug'](
        { method, path, reason: error.reason },
        'refused',
      );
      return answer(context, error);
    }
    log.error({ method, path, err: error }, 'failed');
    return answer(context, new Refusal(503, 'unavailable', 'The server cannot answer now. Try again.', 5000));
  });
  app.notFound((context) =>
    answer(context, new Refusal(404, 'notFound', 'There is nothing at this address.')),
  );

  app.get('/healthz', deadline, async (context) => {
    await checkHealth((await open()).database);
    return context.json({ ok: true });
  });

  app.route('/', ownerPage(pages));

  app.use('/api/*', async (context, next) => {
    await next();
    const services: Services | undefined = context.get('services');
    services?.metrics.countRequest(context.req.method, routePath(context), context.res.status);
  });

  app.use('/api/*', allowOrigins(settings), async (context, next) => {
    context.header('Cache-Control', 'no-store');
    context.header('X-Content-Type-Options', 'nosniff');
    const services = await open();
    context.set('services', services);
    const socket = context.env.incoming?.socket.remoteAddress;
    const address = addressOf(socket, context.req.header('X-Forwarded-For'), settings.proxies);
    context.set('address', address);
    try {
      await deadline(context, () => services.rateLimits.request(address, () => findPlayer(context)));
    } catch (error) {
      // The route for seats decides by itself, because it never refuses a player who reconnects.
      const asksForSeat =
        socket && settings.online && context.req.method === 'POST' && context.req.path === ONLINE_PATH;
      if (!asksForSeat) throw error;
      context.set('limitError', error);
    }
    await next();
  });

  // Before the deadline, which a slow upload must not use up.
  app.post('/api/boards/:board/entries', async (context, next) => {
    const sender = context.get('address') ?? (await findPlayer(context));
    context.set('body', await readBody(context.req.raw, sender));
    await next();
  });

  app.use('/api/*', deadline);
  app.use('/api/owner/*', requireOwner(settings));
  app.route('/api', boardRoutes(settings, log));
  app.route('/api', matchRoutes(settings));
  app.route('/api/owner', ownerMatchRoutes());
  app.route('/api/players', playerRoutes(settings));
  app.route('/api/owner', ownerRoutes(settings));
  return app;
}
