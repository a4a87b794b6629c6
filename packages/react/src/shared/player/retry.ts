const FIRST_MS = 2000;
const LONGEST_MS = 60_000;

export interface Retrier {
  /** Runs the job now, or once more after the run that is under way. */
  run: () => void;
  stop: () => void;
}

/** Repeats `job` at growing intervals until it says that it is done. It begins with the first `run`. */
export function createRetrier(job: (isStopped: () => boolean) => Promise<boolean>): Retrier {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let waitMs = FIRST_MS;
  let isBusy = false;
  let isRequested = false;
  let isStopped = false;

  async function run(): Promise<void> {
    isRequested = true;
    if (isBusy || isStopped) return;
    clearTimeout(timer);
    [isBusy, isRequested] = [true, false];
    const isDone = await job(() => isStopped).finally(() => (isBusy = false));
    if (isRequested) return run();
    // The random part keeps all the pages from coming back at once after an outage.
    if (!isDone && !isStopped) timer = setTimeout(run, waitMs * (1 - Math.random() / 2));
    waitMs = isDone ? FIRST_MS : Math.min(2 * waitMs, LONGEST_MS);
  }

  return {
    run: () => void run(),
    stop() {
      isStopped = true;
      clearTimeout(timer);
    },
  };
}
