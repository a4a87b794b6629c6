/** How much of a stalled main thread counts as play, beyond the sleep that was planned. */
const STALL_GRACE_MS = 250;

export interface Clock {
  /** Whole milliseconds of play since the last call, up to `time`. Zero while stopped. */
  take: (time?: number) => number;
  /** What `take` would give now, without taking it. */
  peek: () => number;
  /** Runs the clock and wakes its owner `ms` after the time last taken; `null` stops it. */
  sleep: (ms: number | null) => void;
}

export function createClock(wake: () => void): Clock {
  let takenAt = 0;
  let planned: number | null = null;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let wakeAt = Infinity;

  const peek = (time = performance.now()): number =>
    planned === null ? 0 : Math.min(Math.max(0, Math.floor(time - takenAt)), planned + STALL_GRACE_MS);

  return {
    peek,
    take(time) {
      // A stall is cut out whole, or each key pressed during it would bring a grace of its own.
      takenAt = Math.max(takenAt, Math.floor(performance.now()) - (planned ?? 0) - STALL_GRACE_MS);
      const ms = peek(time);
      takenAt += ms;
      return ms;
    },
    sleep(ms) {
      if (planned === null) takenAt = Math.floor(performance.now());
      planned = ms;
      const due = takenAt + (ms ?? Infinity);
      // Most keys leave the next step where it was.
      if (due === wakeAt) return;
      clearTimeout(timer);
      wakeAt = due;
      if (due === Infinity) return;
      timer = setTimeout(
        () => {
          wakeAt = Infinity;
          wake();
        },
        Math.ceil(due - performance.now()),
      );
    },
  };
}
