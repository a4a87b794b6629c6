import { resolveConfig, type LeaderboardConfig } from './config.ts';
import { createLogger } from './log.ts';
import { Refusal } from './refusal.ts';
import { hasDatabase } from './storage/sqlite/file.ts';
import { createApp } from './app.ts';
import { openServices, type Services } from './services.ts';

/** What `createLeaderboard` gives. */
export interface LeaderboardHandler {
  (request: Request): Promise<Response>;
  /** Closes the connections to the database and to Redis. */
  close(): Promise<void>;
}

const MISSING_URL =
  'kostky: "databaseUrl" is empty. Set DATABASE_URL, or set "data" to keep SQLite in a folder on a disk that lasts.';

const isEmpty = (value: unknown): boolean => `${value ?? ''}`.trim() === '';

/**
 * The leaderboard's routes, to mount in a server of your own. It connects at its first request, so a build
 * that imports it needs no database.
 */
export function createLeaderboard(config: LeaderboardConfig = {}): LeaderboardHandler {
  const isUrlMissing = 'databaseUrl' in Object(config) && isEmpty(config.databaseUrl);
  const settings = resolveConfig(isUrlMissing ? { ...config, databaseUrl: undefined } : config);
  const log = createLogger(settings.logLevel);
  let services: Promise<Services> | undefined;

  async function open(): Promise<Services> {
    // On many hosts, a new SQLite file would be gone with the next deployment.
    if (isUrlMissing && config.data === undefined && !hasDatabase(settings.data)) {
      log.error({}, MISSING_URL);
      throw new Refusal(503, 'unavailable', MISSING_URL, 5000);
    }
    return openServices(settings, log);
  }

  const app = createApp(settings, log, () => {
    services ??= open().catch((error) => {
      services = undefined;
      throw error;
    });
    return services;
  });

  async function close(): Promise<void> {
    const opening = services;
    services = undefined;
    await (await opening?.catch(() => undefined))?.close();
  }

  return Object.assign(async (request: Request) => app.fetch(request, {}), { close });
}
