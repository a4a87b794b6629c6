import type { GameStore } from './game-store.ts';
import type { Undo } from './types.ts';

/** Subscribes a site's listener. Its error is thrown again later, so that the other listeners still hear. */
export function subscribe({ view }: GameStore, listener: () => void): Undo {
  return view.subscribe(() => {
    try {
      listener();
    } catch (error) {
      setTimeout(() => {
        throw error;
      });
    }
  });
}
