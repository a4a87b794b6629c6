import { reduce } from '../reduce.ts';
import type { Action, GameState, Move } from '../types.ts';

/** What can happen to a game during a round. */
export type Step = { type: Move } | Extract<Action, { type: 'tick' | 'garbage' }>;

/** `reduce` for a game that stops at `endMs`. */
export function reduceUntil(game: GameState, step: Step, endMs: number): GameState {
  const leftMs = endMs - game.elapsedMs;
  if (leftMs <= 0) return game;
  return reduce(game, step.type === 'tick' && step.ms > leftMs ? { type: 'tick', ms: leftMs } : step);
}
