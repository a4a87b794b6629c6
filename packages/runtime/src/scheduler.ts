import type { Cleanup } from './cleanup.ts';
import type { Clock } from './clock.ts';

interface Task {
  dueAt: number;
  run: () => void;
}

/** The runtime's one timer. */
export interface Scheduler {
  /** Runs a task once, no sooner than in `ms`. */
  after: (ms: number, run: () => void) => Cleanup;
  /** Sets when the games next need time to pass. With `null`, the timer stops and all tasks wait. */
  setStepAt: (time: number | null) => void;
}

/** Each time that it wakes, it calls `step`, and then the tasks that are due. */
export function createScheduler(clock: Clock, step: () => void): Scheduler {
  const tasks = new Set<Task>();
  let stepAt: number | null = null;
  let wakeAt = Infinity;
  let cancelTimer: Cleanup | undefined;

  const nextDueAt = (): number =>
    stepAt === null ? Infinity : Math.min(stepAt, ...Array.from(tasks, ({ dueAt }) => dueAt));

  function setTimer(): void {
    const dueAt = nextDueAt();
    // A timer that is early can stay, which spares setting one for each key.
    if (dueAt === wakeAt || (dueAt > wakeAt && dueAt < Infinity)) return;
    cancelTimer?.();
    wakeAt = dueAt;
    if (dueAt < Infinity) cancelTimer = clock.setTimer(wake, Math.max(0, Math.ceil(dueAt - clock.now())));
  }

  function wake(): void {
    const now = Math.max(clock.now(), wakeAt);
    const due = [...tasks].filter(({ dueAt }) => dueAt <= now);
    wakeAt = Infinity;
    try {
      if (nextDueAt() <= now) step();
      for (const task of due) if (tasks.delete(task)) task.run();
    } finally {
      setTimer();
    }
  }

  return {
    after(ms, run) {
      const task = { dueAt: clock.now() + ms, run };
      tasks.add(task);
      setTimer();
      return () => void (tasks.delete(task) && setTimer());
    },
    setStepAt(time) {
      stepAt = time;
      setTimer();
    },
  };
}
