// The server of `site-v2.tsx`, written against the second release's docs. Mend the package, never this file.
import {
  createLeaderboard,
  startServer,
  type BoardConfig,
  type LeaderboardConfig,
  type LeaderboardHandler,
  type Limits,
  type OnlineConfig,
  type RunningServer,
  type ServerConfig,
} from '@kostky/server';

type Storage = Pick<LeaderboardConfig, 'data' | 'databaseUrl' | 'redisUrl'>;

const boards: BoardConfig[] = [
  { name: 'classic' },
  { name: 'sprint', options: { rules: 'modern', mode: 'sprint' } },
  { name: 'daily', options: { rules: 'modern', mode: 'ultra' }, daily: true },
  {
    name: 'coffee',
    options: { rules: 'modern', goal: { pieces: 3 } },
    opensAt: '2020-01-01T00:00:00Z',
    closesAt: '2999-03-29T20:00:00+02:00',
  },
];
const limits: Limits = {
  bodyBytes: 100_000,
  nameCharacters: 24,
  nameBytes: 256,
  requestsPerMinute: 600,
  entriesPerMinute: 30,
  piecesPerSecond: 10,
};
const online: OnlineConfig = { firstTo: 1, maxRooms: 10, maxWatchers: 2, roomsPerMinute: 60 };
const config = { boards, limits, logLevel: 'silent' } satisfies LeaderboardConfig;

export const start = (
  storage: Storage,
  more?: Pick<ServerConfig, 'static' | 'roomsUrl' | 'origins'>,
): Promise<RunningServer> =>
  startServer({ ...config, ...storage, ...more, port: 0, host: '127.0.0.1', online });

/** The routes inside a site's own server, which knows its users. */
export const mount = (storage: Storage): LeaderboardHandler =>
  createLeaderboard({
    ...config,
    ...storage,
    proxies: 1,
    identify: async (request) => request.headers.get('X-User'),
  });
