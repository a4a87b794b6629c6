import { Readable } from 'node:stream';
import { Hono, type Context } from 'hono';
import type { Settings } from '../config.ts';
import { readJson, textField } from '../http/json.ts';
import type { RouteEnv } from '../services.ts';
import { entriesCsv } from './csv.ts';
import { listEntries } from './entry-list.ts';
import { moderate, type Moderation } from './moderation.ts';

export function entryRoutes(settings: Settings): Hono<RouteEnv> {
  const routes = new Hono<RouteEnv>();
  const open = (context: Context<RouteEnv>): Promise<Moderation> =>
    moderate(context.var.services.database, settings, context.req.param('id')!);

  /** For a route that has nothing to tell. */
  const act =
    (action: (moderation: Moderation) => Promise<unknown>) => async (context: Context<RouteEnv>) => {
      await action(await open(context));
      return context.body(null, 204);
    };

  routes.get('/entries', async (context) =>
    context.json(await listEntries(context.var.services, context.req.query())),
  );

  routes.get('/entries.csv', async (context) => {
    const { database, boards } = context.var.services;
    const { board: name, ...query } = context.req.query();
    const board = name ? await boards.find(name) : undefined;
    const csv = await entriesCsv(database.db, board, query);
    return context.body(Readable.toWeb(csv) as ReadableStream, 200, {
      'Content-Type': 'text/csv; charset=utf-8',
      'Content-Disposition': `attachment; filename="${board?.name ?? 'entries'}.csv"`,
    });
  });

  routes.get('/entries/:id/replay', async (context) =>
    context.json({ replay: (await open(context)).entry.replay }),
  );
  routes.post(
    '/entries/:id/hide',
    act(({ setHidden }) => setHidden(true)),
  );
  routes.delete(
    '/entries/:id/hide',
    act(({ setHidden }) => setHidden(false)),
  );
  routes.post('/entries/:id/ban', async (context) =>
    context.json({ ban: await (await open(context)).ban() }),
  );
  routes.delete(
    '/entries/:id/ban',
    act(({ liftBan }) => liftBan()),
  );

  routes.post('/entries/:id/approve', async (context) => {
    const { name } = await readJson(context.req.raw, textField('name'));
    await (await open(context)).approveName(name);
    return context.body(null, 204);
  });

  routes.post('/entries/:id/name', async (context) => {
    const { name } = await readJson(context.req.raw, textField('name'));
    return context.json({ name: await (await open(context)).rename(name) });
  });

  return routes;
}
