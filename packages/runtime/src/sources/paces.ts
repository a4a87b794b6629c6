import type { Pace } from './bot.ts';

/** A row of soft drop takes this part of a move's time, as a key that stays down would. */
const SOFT_DROP_SHARE = 0.25;

/** A move every `moveMs`. */
export const steadyPace =
  (moveMs: number): Pace =>
  (_, { move, atMs }) =>
    atMs + (move === 'softDrop' ? moveMs * SOFT_DROP_SHARE : moveMs);

/** Slow enough for a learner. What follows a soft drop is the point of a tuck or a spin, and gets time to be seen. */
export const teachingPace: Pace = ([next], { move, atMs }) => {
  if (!move || move === 'hardDrop') return atMs + 600;
  if (move === 'softDrop') return atMs + (next === move ? 35 : 500);
  return atMs + (next === 'hardDrop' ? 500 : 240);
};

/** Moves come no closer than this; more of them are then made at once. */
const LEAST_GAP_MS = 12;
/** Or further apart than this, so that a slow bot hesitates and then moves, as a person does. */
const MOST_GAP_MS = 180;

/** An opponent's, for one game: pieces lock at an even rate, however many moves each takes. */
export function piecePace(piecesPerSecond: number): Pace {
  const pieceMs = 1000 / piecesPerSecond;
  let pieces = -1;
  let lockMs = 0;

  return (moves, last, game) => {
    // A piece that came late shortens the next one's time, but by no more than half.
    if (game.pieces !== pieces) lockMs = Math.max(lockMs + pieceMs, last.atMs + pieceMs / 2);
    pieces = game.pieces;
    const gapMs = Math.min(MOST_GAP_MS, Math.max(0, lockMs - last.atMs) / moves.length);
    return lockMs - Math.floor(((moves.length - 1) * gapMs) / LEAST_GAP_MS) * LEAST_GAP_MS;
  };
}
