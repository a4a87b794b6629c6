import type { Settings } from '../config.ts';
import { openRateLimits, type RateLimits } from '../http/rate-limits.ts';
import type { Logger } from '../log.ts';
import { openDatabase, type Database } from '../storage/database.ts';
import { pinOptions, signingKey } from '../storage/settings.ts';
import { createChecker, type Checker } from './checker.ts';

/** What the routes stand on. */
export interface Services {
  database: Database;
  /** Signs the seeds. */
  key: string;
  rateLimits: RateLimits;
  checker: Checker;
  close(): Promise<void>;
}

export async function openServices(settings: Settings, log: Logger): Promise<Services> {
  const database = await openDatabase(settings, log);
  try {
    for (const board of settings.boards) await pinOptions(database.db, board);
    const key = await signingKey(database.db);
    const rateLimits = await openRateLimits(settings, log);
    const checker = createChecker();
    async function close(): Promise<void> {
      rateLimits.close();
      await checker.close();
      await database.db.destroy();
    }
    return { database, key, rateLimits, checker, close };
  } catch (error) {
    await database.db.destroy();
    throw error;
  }
}
