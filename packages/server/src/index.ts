export type { BoardConfig, LeaderboardConfig, Limits, OnlineConfig, ServerConfig } from './config.ts';
export { createLeaderboard, type LeaderboardHandler } from './leaderboard/handler.ts';
export { startServer, type RunningServer } from './server.ts';
