import type { GameStore } from '../store/game-store.ts';
import type { Undo } from '../store/types.ts';
import { listen } from '../store/undo.ts';

/** For this long after the end, a press was still meant for the game. */
export const AFTERMATH_MS = 500;

/** Keeps a tap that began around the end of a game from wiping the result. */
export function guardResult(root: HTMLElement, { runner }: GameStore): Undo {
  let pressedAt = Infinity;

  function swallow(event: MouseEvent): void {
    const early = event.detail && runner.game.outcome && pressedAt < runner.endedAt + AFTERMATH_MS;
    if (early && (event.target as Element).closest('.kostky-button')) {
      event.preventDefault();
      event.stopPropagation();
    }
  }

  return listen(
    root,
    { pointerdown: () => (pressedAt = performance.now()), mousedown: swallow, click: swallow },
    true,
  );
}
