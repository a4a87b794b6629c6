import type { Cleanup } from '@kostky/runtime';
import { listen } from '../dom/listen.ts';
import type { GameStore } from '../store/state.ts';

/** For this long after the end, a press was still meant for the game. */
export const LATE_PRESS_MS = 500;

/** Keeps a tap that began around the end of a game from wiping the result. */
export function guardResult(root: HTMLElement, store: GameStore): Cleanup {
  let pressedAt = Infinity;

  function swallow(event: MouseEvent): void {
    const { game, endedAt } = store.getState();
    const isLate = event.detail > 0 && game.status === 'over' && pressedAt < endedAt + LATE_PRESS_MS;
    if (isLate && (event.target as Element).closest('.kostky-button')) {
      event.preventDefault();
      event.stopPropagation();
    }
  }

  return listen(
    root,
    { pointerdown: () => (pressedAt = performance.now()), mousedown: swallow, click: swallow },
    { capture: true },
  );
}
