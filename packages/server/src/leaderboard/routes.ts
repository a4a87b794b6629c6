import { Hono, type Context } from 'hono';
import type { Board, Settings } from '../config.ts';
import type { Logger } from '../log.ts';
import { requireMember } from '../players/account.ts';
import { bannedRefusal, isBanned } from '../players/bans.ts';
import { identityOf } from '../players/identity.ts';
import { Refusal } from '../refusal.ts';
import type { RouteEnv } from '../services.ts';
import { findEntry } from '../storage/entries.ts';
import { rankingsOf } from '../storage/periods.ts';
import { bestEntry, rankOf, topEntries } from '../storage/rankings.ts';
import { describeBoard, describeEntry, readLimit, readRanking } from './listing.ts';
import { closingOf, issueSeeds, readSeed } from './seeds.ts';
import { submit, whyNotOpen } from './submit.ts';

const boardOf = (context: Context<RouteEnv>): Promise<Board> =>
  context.var.services.boards.find(context.req.param('board')!);

export function boardRoutes(settings: Settings, log: Logger): Hono<RouteEnv> {
  const { limits } = settings;
  const routes = new Hono<RouteEnv>();

  routes.get('/boards', async (context) =>
    context.json({ boards: (await context.var.services.boards.list()).map(describeBoard) }),
  );

  routes.post('/boards/:board/seeds', async (context) => {
    const board = await boardOf(context);
    const { id: player } = await requireMember(context.req.raw, settings);
    if (await isBanned(context.var.services.database.db, player)) throw bannedRefusal();
    const now = Date.now();
    const refusal = whyNotOpen(board, now);
    if (refusal) throw refusal;
    return context.json(issueSeeds(context.get('services').key, board, player, now));
  });

  routes.get('/boards/:board/seeds/:seed', async (context) => {
    const board = await boardOf(context);
    const { id: player } = await requireMember(context.req.raw, settings);
    const isIssued = !!readSeed(context.get('services').key, board, player, context.req.param('seed'));
    return context.json({ own: isIssued && !board.daily });
  });

  routes.post('/boards/:board/entries', async (context) => {
    const now = Date.now();
    const { services } = context.var;
    const { database, rateLimits, checker } = services;
    const board = await boardOf(context);
    const { id: player, siteName } = await requireMember(context.req.raw, settings);
    await rateLimits.entry(player);

    const game = await checker.check({ body: context.get('body'), options: board.options, limits, siteName });
    if (!game.ok) throw new Refusal(game.reason === 'badBody' ? 400 : 422, game.reason, game.message);
    const { entry, isNew } = await submit(services, { board, player, game: game.value, now });
    if (isNew) log.info({ board: board.name, id: entry.id, score: entry.score }, 'entry');
    const rank = await rankOf(database.db, rankingsOf(entry).at(-1)!, entry);
    return context.json({ entry: describeEntry(board, entry, rank, player) }, isNew ? 201 : 200);
  });

  routes.get('/boards/:board/entries', async (context) => {
    const { db } = context.get('services').database;
    const query = context.req.query();
    const board = await boardOf(context);
    const ranking = readRanking(board, query, Date.now());
    const identity = await identityOf(context.req.raw, settings);
    const player = identity?.guest ? undefined : identity?.id;

    const top = await topEntries(db, ranking, readLimit(query));
    const entries = top.map((entry, index) => describeEntry(board, entry, { rank: index + 1 }, player));
    const listed = entries[top.findIndex((entry) => entry.player === player)];
    const lower = !listed && player && (await bestEntry(db, ranking, player));
    const own = lower
      ? describeEntry(board, lower, await rankOf(db, ranking, lower), player)
      : (listed ?? null);
    return context.json({ entries, own });
  });

  routes.get('/boards/:board/live', async (context) => {
    const { database, live } = context.var.services;
    const query = context.req.query();
    const board = await live(`board ${context.req.param('board')}`, () => boardOf(context));
    const ranking = readRanking(board, query, Date.now());
    const limit = readLimit(query);
    const top = await live(`top ${limit} ${ranking}`, () => topEntries(database.db, ranking, limit));
    const entries = top.map((entry, index) => describeEntry(board, entry, { rank: index + 1 }));
    return context.json({ board: describeBoard(board), entries, now: new Date().toISOString() });
  });

  routes.get('/entries/:id{[0-9a-f]+}/replay', async (context) => {
    const entry = await findEntry(context.get('services').database.db, context.req.param('id'));
    if (!entry || entry.hidden || entry.ban)
      throw new Refusal(404, 'unknownEntry', 'There is no such entry.');
    if (entry.day && Date.now() < closingOf(entry.day)) {
      throw new Refusal(403, 'dayOpen', 'The replay of a daily game is shown once its day has closed.');
    }
    return context.json({ replay: entry.replay });
  });

  return routes;
}
