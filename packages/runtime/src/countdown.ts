import type { Cleanup } from './cleanup.ts';
import type { Runtime } from './types.ts';

const LEAST_BEATS = 3;
const LONGEST_BEAT_MS = 1000;

export interface Countdown {
  readonly endsAt: number;
  /** The number to show at `time`; 0 or less once the count is over. */
  beatAt: (time: number) => number;
  stop: Cleanup;
}

/** Counts `ms` down from now, and wakes the runtime for each new number. */
export function startCountdown({ clock, after }: Pick<Runtime, 'clock' | 'after'>, ms: number): Countdown {
  const beats = Math.max(LEAST_BEATS, Math.ceil(ms / LONGEST_BEAT_MS));
  const beatMs = Math.ceil(ms / beats);
  const endsAt = Math.floor(clock.now() + ms);
  const beatAt = (time: number): number => Math.ceil((endsAt - time) / beatMs);
  let cancel: Cleanup;

  function awaitNextBeat(): void {
    const now = clock.now();
    cancel = after(endsAt - Math.max(0, beatAt(now) - 1) * beatMs - now, awaitNextBeat);
  }

  awaitNextBeat();
  return { endsAt, beatAt, stop: () => cancel() };
}
