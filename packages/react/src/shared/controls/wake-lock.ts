import { listen } from '../../core/dom/listen.ts';

/** Keeps the display on until the undo, where the browser allows it. Plain HTTP has no wake lock. */
export function keepScreenOn(view: Window): () => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  const release = (): void => void lock?.then((held) => held?.release());

  // A hidden page loses its lock.
  function request(): void {
    release();
    if (!view.document.hidden) lock = view.navigator.wakeLock?.request('screen').catch(() => undefined);
  }

  const stopListening = listen(view, { visibilitychange: request });
  request();
  return () => {
    stopListening();
    release();
  };
}
