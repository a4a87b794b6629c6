import type { GameStore } from '../store/game-store.ts';
import type { Undo } from '../store/types.ts';
import { listen, undoAll, windowOf } from '../store/undo.ts';

/**
 * Pauses when focus leaves the root. A site's own button takes focus on the press and calls the controls only
 * on the click, so the verdict waits until the pointer is up.
 */
export function pauseOnLeave(root: HTMLElement, store: GameStore): Undo {
  let left = false;
  let pointerDown = false;
  let callsBefore = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function judge(): void {
    clearTimeout(timer);
    if (!left || pointerDown) return;
    timer = setTimeout(() => {
      if (left && store.calls === callsBefore) store.drive('player', { type: 'pause' });
      left = false;
    });
  }

  function pointerUp(): void {
    pointerDown = false;
    judge();
  }

  /** On a touch screen, focus moves only after the pointer is up, so the count is kept from the press. */
  let pressedOutside = false;

  return undoAll(
    () => clearTimeout(timer),
    listen(root, {
      focusin: () => (left = false),
      focusout(event) {
        left = store.isLive() && !root.contains(event.relatedTarget as Node | null);
        if (!pressedOutside) callsBefore = store.calls;
        pressedOutside = false;
        judge();
      },
    }),
    listen(root, { pointerdown: () => (pressedOutside = false) }),
    listen(
      windowOf(root),
      {
        pointerdown() {
          pointerDown = pressedOutside = true;
          callsBefore = store.calls;
        },
        keydown: () => (pointerDown = pressedOutside = false),
        pointerup: pointerUp,
        pointercancel: pointerUp,
        contextmenu: pointerUp,
        blur(event) {
          // The window itself lost focus: no pointerup will come.
          if (!(event.target as Partial<Node>).nodeType) {
            pressedOutside = false;
            pointerUp();
          }
        },
      },
      true,
    ),
  );
}
