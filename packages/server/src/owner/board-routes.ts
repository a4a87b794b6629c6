import { Hono } from 'hono';
import { boardSchema } from '../config.ts';
import { readJson } from '../http/json.ts';
import { describeBoard, type ListedBoard } from '../leaderboard/listing.ts';
import type { RouteEnv } from '../services.ts';
import { latestEntries } from '../storage/entries.ts';

export interface OwnerBoard extends ListedBoard {
  inConfig: boolean;
  hasEntries: boolean;
  /** Whether a name waits for approval. */
  hasUnapproved: boolean;
}

export function ownerBoardRoutes(): Hono<RouteEnv> {
  const routes = new Hono<RouteEnv>();

  routes.get('/boards', async (context) => {
    const { boards, database } = context.var.services;
    const hasAny = async (board: string, unapproved?: boolean): Promise<boolean> =>
      (await latestEntries(database.db, 1, { board, unapproved })).length > 0;
    const listed: OwnerBoard[] = [];
    for (const board of await boards.list()) {
      listed.push({
        ...describeBoard(board),
        inConfig: boards.isInConfig(board.name),
        hasEntries: await hasAny(board.name),
        hasUnapproved: board.approveNames && (await hasAny(board.name, true)),
      });
    }
    return context.json({ boards: listed, now: new Date().toISOString() });
  });

  routes.post('/boards', async (context) => {
    const board = await readJson(context.req.raw, boardSchema);
    const isNew = await context.var.services.boards.save(board);
    return context.json({ board: describeBoard(board) }, isNew ? 201 : 200);
  });

  routes.delete('/boards/:board', async (context) => {
    await context.var.services.boards.remove(context.req.param('board'));
    return context.body(null, 204);
  });

  return routes;
}
