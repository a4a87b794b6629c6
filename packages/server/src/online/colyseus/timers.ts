// The timers that all the rooms of a process share. Waking up for each room and each frame would cost more than their work.

/** How long a duel's steps may wait for those of other duels. */
const RELAY_MS = 20;

/** Runs a task soon, with all others that were given in the meantime. */
export function createDeferrer(): (task: () => void) => void {
  const tasks = new Set<() => void>();

  function runAll(): void {
    const due = [...tasks];
    tasks.clear();
    for (const task of due) task();
  }

  return (task) => {
    if (!tasks.size) setTimeout(runAll, RELAY_MS);
    tasks.add(task);
  };
}

/** Runs each task every `ms`, until the function that it gives is called. With no task there is no timer. */
export function createTicker(ms: number): (task: () => void) => () => void {
  const tasks = new Set<() => void>();
  let timer: NodeJS.Timeout | undefined;

  return (task) => {
    if (!tasks.size) timer = setInterval(() => tasks.forEach((other) => other()), ms);
    tasks.add(task);
    return () => void (tasks.delete(task) && !tasks.size && clearInterval(timer));
  };
}
