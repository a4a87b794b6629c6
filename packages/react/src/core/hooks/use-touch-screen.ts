import type { Cleanup } from '@kostky/runtime';
import { useSyncExternalStore } from 'react';
import { listen } from '../dom/listen.ts';

// A simulated DOM has no media queries.
const query = (): MediaQueryList | undefined => window.matchMedia?.('(pointer: coarse)');

function subscribe(change: () => void): Cleanup {
  const media = query();
  return media ? listen(media, { change }) : () => {};
}

/** Whether the main pointer is a finger. A server assumes that it is not. */
export const useTouchScreen = (): boolean =>
  useSyncExternalStore(
    subscribe,
    () => !!query()?.matches,
    () => false,
  );
