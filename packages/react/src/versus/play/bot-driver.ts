import { thinkInSlices } from '../../addons/thinking.ts';
import { createBot, type Move } from '../../engine.ts';
import type { Side } from '../screen/sides.ts';

/** Moves come no closer than this; more of them are then made at once. */
const LEAST_GAP_MS = 12;
/** Or further apart than this, so that a slow bot hesitates and then moves, as a person does. */
const MOST_GAP_MS = 180;

/** Plays a side's game at the pace of a strength, until the undo. */
export function driveBot({ addon, controls: { getState } }: Side, strength: number): () => void {
  const bot = createBot({ strength });
  const pieceMs = 1000 / bot.piecesPerSecond;
  let pieces = getState().pieces;
  /** The game time at which the piece is to lock. */
  let dueMs = Math.max(getState().elapsedMs, pieces * pieceMs + pieceMs);
  let isRunning = true;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let stopThinking: (() => void) | undefined;

  /** Makes as many moves as leave the rest an even gap each, and gives the wait until the next. */
  function move(moves: Move[]): number {
    const leftMs = dueMs - getState().elapsedMs;
    const idleMs = leftMs - (moves.length - 1) * MOST_GAP_MS;
    if (idleMs > 0) return idleMs;
    const later = Math.max(0, Math.min(moves.length - 1, Math.ceil(leftMs / LEAST_GAP_MS)));
    // No time passes between them, or gravity could spoil the route.
    for (const type of moves.slice(0, moves.length - later)) addon.drive('bot', { type }, 0);
    return later ? leftMs / later : 0;
  }

  function step(): void {
    addon.drive('bot', { type: 'tick', ms: 0 });
    const state = getState();
    if (!isRunning || state.status !== 'playing') return;
    // A piece that came late shortens the next one's time, but by no more than half.
    if (state.pieces !== pieces) dueMs = Math.max(dueMs + pieceMs, state.elapsedMs + pieceMs / 2);
    pieces = state.pieces;
    // Thinking and moving never share a task, since a lock brings work of its own.
    if (bot.think(state)) stepAfter(move(bot.moves(state)));
    else stopThinking = thinkInSlices(bot, getState, () => stepAfter(0));
  }

  function stepAfter(ms: number): void {
    if (isRunning) timer = setTimeout(step, ms);
  }

  stepAfter(0);
  return () => {
    isRunning = false;
    clearTimeout(timer);
    stopThinking?.();
  };
}
