export interface Notifier {
  queue: <Args extends unknown[]>(listeners: Set<(...args: Args) => void>, ...args: Args) => void;
  flush: () => void;
}

/** Calls a site's listener. Its error is thrown again outside the game's own work, where the host sees it. */
export function callApart(listener: () => void): void {
  try {
    listener();
  } catch (error) {
    setTimeout(() => {
      throw error;
    });
  }
}

/** Calls listeners in the order things happened, also when one of them dispatches or throws. */
export function createNotifier(): Notifier {
  const calls: (() => void)[] = [];
  let flushing = false;

  return {
    queue(listeners, ...args) {
      for (const listener of listeners) calls.push(() => listeners.has(listener) && listener(...args));
    },
    flush() {
      if (flushing) return;
      flushing = true;
      for (const call of calls) callApart(call);
      calls.length = 0;
      flushing = false;
    },
  };
}
