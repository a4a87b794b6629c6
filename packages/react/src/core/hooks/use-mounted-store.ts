import type { Cleanup } from '@kostky/runtime';
import { useInsertionEffect, useRef } from 'react';
import { mountStore } from '../store/mount.ts';
import type { GameStore } from '../store/state.ts';
import { useBrowserLayoutEffect } from './react-tools.ts';

/**
 * Runs a store's clock while the component shows, and pauses the game when `<Activity>` or Suspense hides it.
 * `listen` runs once for each store, and lasts through the hiding, so that the site hears that pause.
 */
export function useMountedStore(store: GameStore, listen: () => Cleanup): void {
  const inTree = useRef<GameStore | null>(null);

  // Of all effects, only this kind is left alone by hiding and by StrictMode's rehearsal.
  useInsertionEffect(() => {
    const stopListening = listen();
    inTree.current = store;
    return () => {
      stopListening();
      inTree.current = null;
    };
  }, [store]);

  useBrowserLayoutEffect(() => {
    const unmount = mountStore(store);
    return () => {
      unmount();
      // By then a rehearsal has mounted it again, and a real unmount has taken it from the tree.
      queueMicrotask(() => {
        if (inTree.current === store && !store.getState().isRunning) store.runtime.pause();
      });
    };
  }, [store]);
}
