import type { Cleanup } from './cleanup.ts';

/** Where a runtime gets its time from. */
export interface Clock {
  /** Milliseconds that never run back. */
  now: () => number;
  setTimer: (callback: () => void, ms: number) => Cleanup;
}

export const systemClock: Clock = {
  now: () => performance.now(),
  setTimer(callback, ms) {
    const timer = setTimeout(callback, ms);
    return () => clearTimeout(timer);
  },
};
