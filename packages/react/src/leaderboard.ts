'use client';

export { Leaderboard, type LeaderboardProps } from './leaderboard/Leaderboard.tsx';
