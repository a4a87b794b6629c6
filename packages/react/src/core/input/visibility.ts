import { isEngaged, type Cleanup } from '@kostky/runtime';
import { windowOf } from '../dom/listen.ts';
import type { GameStore } from '../store/state.ts';

/** The part of the board that must show. A board twice as tall as the window still counts as seen. */
const LEAST_SEEN = 0.25;

/** Pauses when the player scrolls the board away, or the site hides it. A game that began out of sight plays on. */
export function pauseOutOfSight(board: HTMLElement, store: GameStore): Cleanup {
  const { IntersectionObserver } = windowOf(board);
  // A simulated DOM has none.
  if (!IntersectionObserver) return () => {};
  let wasSeen = false;

  const observer = new IntersectionObserver(
    (entries) => {
      const isSeen = entries.at(-1)!.intersectionRatio >= LEAST_SEEN;
      const { game, session } = store.getState();
      if (wasSeen && !isSeen && isEngaged(game, session)) store.actions.drive('player', { type: 'pause' });
      wasSeen = isSeen;
    },
    { threshold: LEAST_SEEN },
  );
  observer.observe(board);
  return () => observer.disconnect();
}
