export { createBot, suggestMoves } from './suggest.ts';
export type { Bot, BotOptions } from './suggest.ts';
export { fewestPresses, type Press } from './finesse.ts';
export { findPerfectClear, solveInSteps } from './solve/solve.ts';
export type { PerfectClearOptions, PuzzleGoal, SolveOptions } from './solve/solve.ts';
export { reviewGame, type GameReview } from './review/review.ts';
