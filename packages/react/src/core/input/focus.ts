import { cleanUpAll, isEngaged, type Cleanup } from '@kostky/runtime';
import { listen, windowOf } from '../dom/listen.ts';
import type { GameStore } from '../store/state.ts';

/** A button that acts on `pointerdown` or `pointerup` calls just before it takes focus. */
const JUST_BEFORE_MS = 30;

/**
 * Pauses when focus leaves the root. A site's own button takes focus on the press and calls the controls only
 * on the click, so the verdict waits until the pointer is up.
 */
export function pauseOnLeave(root: HTMLElement, store: GameStore): Cleanup {
  let leftAt = -Infinity;
  /** Set while a pointer is down. */
  let stopAwaitingKey: Cleanup | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  const stay = (): void => {
    clearTimeout(timer);
    leftAt = -Infinity;
  };

  function judge(): void {
    clearTimeout(timer);
    if (stopAwaitingKey || leftAt < 0) return;
    timer = setTimeout(() => {
      if (store.getState().calledAt < leftAt - JUST_BEFORE_MS)
        store.actions.drive('player', { type: 'pause' });
      stay();
    });
  }

  function pointerGoesDown(): void {
    // A pointer can lift with no event, as over a native menu; the next key shows that it did.
    stopAwaitingKey ??= listen(windowOf(root), { keydown: pointerUp }, { capture: true });
  }

  function pointerUp(): void {
    stopAwaitingKey?.();
    stopAwaitingKey = undefined;
    judge();
  }

  return cleanUpAll(
    stay,
    () => stopAwaitingKey?.(),
    listen(root, {
      focusin: stay,
      focusout() {
        const { game, session } = store.getState();
        if (isEngaged(game, session)) leftAt = performance.now();
        judge();
      },
    }),
    listen(
      windowOf(root),
      {
        pointerdown: pointerGoesDown,
        pointerup: pointerUp,
        pointercancel: pointerUp,
        contextmenu: pointerUp,
      },
      { capture: true },
    ),
  );
}
