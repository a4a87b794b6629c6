export type { BoardConfig, LeaderboardConfig, Limits, ServerConfig } from './config.ts';
export { startServer, type RunningServer } from './server.ts';
