'use client';

export { Leaderboard, type LeaderboardProps } from './leaderboard/Leaderboard.tsx';
export { useWaitingResults, type WaitingResult } from './leaderboard/use-waiting-results.ts';
