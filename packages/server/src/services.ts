import type { Settings } from './config.ts';
import { createFeed, type Feed } from './feed/feed.ts';
import { monitor, type MonitoredDatabase } from './health.ts';
import { openRateLimits, type RateLimits } from './http/rate-limits.ts';
import { openBoards, type Boards } from './leaderboard/boards.ts';
import { createChecker, type Checker } from './leaderboard/checker.ts';
import { createEntryWriter, type EntryWriter } from './leaderboard/entry-writer.ts';
import { loadEntryItems } from './leaderboard/feed-items.ts';
import { createLiveCache, type LiveCache } from './live-cache.ts';
import type { Logger } from './log.ts';
import { loadMatchItems } from './matches/read.ts';
import { eraseFromMatches } from './matches/store.ts';
import { createMetrics, type Metrics } from './metrics.ts';
import type { PlayerEraser } from './players/remove.ts';
import { openDatabase } from './storage/database.ts';
import { eraseEntries } from './storage/entries.ts';
import { pinOptions, signingKey } from './storage/settings.ts';

/** What the routes need to answer requests. */
export interface Services {
  database: MonitoredDatabase;
  boards: Boards;
  live: LiveCache;
  /** Signs the seeds. */
  key: string;
  rateLimits: RateLimits;
  checker: Checker;
  writeEntry: EntryWriter;
  feed: Feed;
  metrics: Metrics;
  playerErasers: PlayerEraser[];
  close(): Promise<void>;
}

/** What every route under `/api` finds in its context. */
export interface RouteEnv {
  Bindings: { incoming?: { socket: { remoteAddress?: string } } };
  Variables: { services: Services; body: string };
}

/** Each part of the server that stores something about a player has a function here. */
const playerErasers: PlayerEraser[] = [eraseEntries, eraseFromMatches];
/** Each type of item in the feed has a function here. */
const feedLoaders = { entry: loadEntryItems, match: loadMatchItems };

export async function openServices(settings: Settings, log: Logger): Promise<Services> {
  const metrics = createMetrics();
  const onQuery = (ms: number): void => metrics.timeDatabase('query', ms);
  const database = monitor(await openDatabase(settings, log, { verify: true, onQuery }), metrics);
  try {
    await database.change('boards', async (db) => {
      for (const board of settings.boards) {
        const played = await pinOptions(db, board);
        if (!played) continue;
        throw new Error(
          `kostky: the board "${board.name}" has entries that were played with ${played}. Put that back, or give the board a new name.`,
        );
      }
    });
    const key = await signingKey(database);
    const rateLimits = await openRateLimits(settings, log);
    const checker = createChecker();
    const feed = createFeed(database, feedLoaders, settings, log);
    const writeEntry = createEntryWriter(feed);
    async function close(): Promise<void> {
      metrics.close();
      rateLimits.close();
      await checker.close();
      await database.close();
    }
    const boards = openBoards(database, settings.boards);
    return {
      database,
      boards,
      live: createLiveCache(),
      key,
      rateLimits,
      checker,
      writeEntry,
      feed,
      metrics,
      playerErasers,
      close,
    };
  } catch (error) {
    await database.close();
    throw error;
  }
}
