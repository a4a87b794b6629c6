/** How much of a stalled main thread counts as play, beyond the sleep that was planned. */
const STALL_GRACE_MS = 250;

/** Ties a running game to real time. Both figures are whole milliseconds. */
export interface Clock {
  /** The moment, by `performance.now()`, that the game has been played up to. */
  readonly playedTo: number;
  /** How long after that the next step or repeat is due. */
  readonly sleepMs: number;
}

/** The play that is owed at `time`, and the moment that the game stands at once it is played. */
export function timeOwed({ playedTo, sleepMs }: Clock, time: number): { ms: number; playedTo: number } {
  const mostMs = sleepMs + STALL_GRACE_MS;
  // A stall is cut out whole, or each key pressed during it would bring a grace of its own.
  const from = Math.max(playedTo, Math.floor(performance.now()) - mostMs);
  const ms = Math.min(Math.max(0, Math.floor(time - from)), mostMs);
  return { ms, playedTo: from + ms };
}
