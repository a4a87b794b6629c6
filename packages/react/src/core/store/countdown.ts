const LEAST_BEATS = 3;
const LONGEST_BEAT_MS = 1000;

/** Counts in before a start or a resume. Times are by `performance.now()`. */
export interface Countdown {
  readonly endsAt: number;
  readonly beatMs: number;
}

export function beginCountdown(ms: number): Countdown {
  const beatMs = Math.ceil(ms / Math.max(LEAST_BEATS, Math.ceil(ms / LONGEST_BEAT_MS)));
  return { endsAt: Math.floor(performance.now() + ms), beatMs };
}

/** The number to show at `time`; 0 or less once the count is over. */
export const beatAt = ({ endsAt, beatMs }: Countdown, time: number): number =>
  Math.ceil((endsAt - time) / beatMs);

export const endOfBeat = ({ endsAt, beatMs }: Countdown, beat: number): number =>
  endsAt - (beat - 1) * beatMs;
