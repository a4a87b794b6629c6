export type {
  BoardConfig,
  LeaderboardConfig,
  Limits,
  OnlineConfig,
  PagesConfig,
  ServerConfig,
  SiteUser,
} from './config.ts';
export type { EntryItem, FeedItem, MatchItem } from './feed/items.ts';
export { createLeaderboard, type LeaderboardHandler } from './handler.ts';
export { startServer, type RunningServer } from './server.ts';
