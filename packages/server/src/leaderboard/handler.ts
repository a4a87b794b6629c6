import { resolveConfig, type LeaderboardConfig } from '../config.ts';
import { createLogger } from '../log.ts';
import { createApp } from './app.ts';
import { openServices, type Services } from './services.ts';

/** What `createLeaderboard` gives. */
export interface LeaderboardHandler {
  (request: Request): Promise<Response>;
  /** Lets go of the database and of Redis. */
  close(): Promise<void>;
}

/**
 * The leaderboard's routes, to mount in a server of your own. It connects at its first request, so a build
 * that imports it needs no database.
 */
export function createLeaderboard(config: LeaderboardConfig = {}): LeaderboardHandler {
  const settings = resolveConfig(config);
  const log = createLogger(settings.logLevel);
  let services: Promise<Services> | undefined;

  const app = createApp(settings, log, () => {
    services ??= openServices(settings, log).catch((error) => {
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
