import type { Clock } from '../index.ts';

/** A clock that moves only when told to. */
export function createFakeClock() {
  const timers = new Set<{ at: number; callback: () => void }>();
  let now = 1000;
  let mostTimers = 0;

  const clock: Clock = {
    now: () => now,
    setTimer(callback, ms) {
      const timer = { at: now + ms, callback };
      mostTimers = Math.max(mostTimers, timers.add(timer).size);
      return () => void timers.delete(timer);
    },
  };

  return {
    ...clock,
    timers: () => timers.size,
    mostTimers: () => mostTimers,
    /** Each timer fires `lateMs` after its time. */
    wait(ms: number, lateMs = 0) {
      const until = now + ms;
      for (;;) {
        const [next] = [...timers].sort((a, b) => a.at - b.at);
        if (!next || next.at + lateMs > until) break;
        timers.delete(next);
        now = Math.max(now, next.at + lateMs);
        next.callback();
      }
      now = until;
    },
    /** Time passes and no timer fires. */
    stall: (ms: number) => void (now += ms),
  };
}
