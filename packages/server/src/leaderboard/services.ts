import type { Settings } from '../config.ts';
import { openRateLimits, type RateLimits } from '../http/rate-limits.ts';
import type { Logger } from '../log.ts';
import { openDatabase } from '../storage/database.ts';
import { pinOptions, signingKey } from '../storage/settings.ts';
import { createChecker, type Checker } from './checker.ts';
import { monitor, type MonitoredDatabase } from './health.ts';

/** What the routes need to answer requests. */
export interface Services {
  database: MonitoredDatabase;
  /** Signs the seeds. */
  key: string;
  rateLimits: RateLimits;
  checker: Checker;
  close(): Promise<void>;
}

export async function openServices(settings: Settings, log: Logger): Promise<Services> {
  const database = monitor(await openDatabase(settings, log));
  try {
    await database.change('boards', async (db) => {
      for (const board of settings.boards) await pinOptions(db, board);
    });
    const key = await signingKey(database);
    const rateLimits = await openRateLimits(settings, log);
    const checker = createChecker();
    async function close(): Promise<void> {
      rateLimits.close();
      await checker.close();
      await database.close();
    }
    return { database, key, rateLimits, checker, close };
  } catch (error) {
    await database.close();
    throw error;
  }
}
