'use client';

export { Leaderboard, type LeaderboardProps } from './features/leaderboard/Leaderboard.tsx';
export { Ranking, type RankingProps } from './features/leaderboard/ranking/Ranking.tsx';
export type { Token } from './shared/player/token.ts';
export { useWaitingResults, type WaitingResult } from './features/leaderboard/use-waiting-results.ts';
