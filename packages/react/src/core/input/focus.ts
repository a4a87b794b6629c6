import type { GameStore } from '../store/game-store.ts';
import type { Undo } from '../store/types.ts';
import { listen, undoAll, windowOf } from '../store/undo.ts';

/** A button that acts on `pointerdown` or `pointerup` calls just before it takes focus. */
const JUST_BEFORE_MS = 30;

/**
 * Pauses when focus leaves the root. A site's own button takes focus on the press and calls the controls only
 * on the click, so the verdict waits until the pointer is up.
 */
export function pauseOnLeave(root: HTMLElement, store: GameStore): Undo {
  let leftAt = -Infinity;
  let pointerDown = false;
  let timer: ReturnType<typeof setTimeout> | undefined;

  const stay = (): void => {
    clearTimeout(timer);
    leftAt = -Infinity;
  };

  function judge(): void {
    clearTimeout(timer);
    if (pointerDown || leftAt < 0) return;
    timer = setTimeout(() => {
      if (store.calledAt < leftAt - JUST_BEFORE_MS) store.controls.pause();
      stay();
    });
  }

  function pointerUp(): void {
    pointerDown = false;
    judge();
  }

  return undoAll(
    stay,
    listen(root, {
      focusin: stay,
      focusout() {
        if (store.isLive()) leftAt = performance.now();
        judge();
      },
    }),
    listen(
      windowOf(root),
      {
        pointerdown: () => (pointerDown = true),
        pointerup: pointerUp,
        pointercancel: pointerUp,
        contextmenu: pointerUp,
        keydown: pointerUp,
      },
      true,
    ),
  );
}
