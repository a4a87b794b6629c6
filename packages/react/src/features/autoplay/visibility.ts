import type { TetrisAddon } from '../../core.ts';
import { listen } from '../../core/dom/listen.ts';
import { gameWindow } from '../../shared/game/page.ts';

export interface Visibility {
  /** The game is on screen, in a visible tab. */
  isVisible: () => boolean;
  prefersReducedMotion: () => boolean;
  unbind: () => void;
}

/** Follows whether anyone can see the game, and whether they mind motion. A simulated DOM can tell neither. */
export function watchVisibility(addon: TetrisAddon, onChange: () => void): Visibility {
  const view = gameWindow(addon);
  const root = addon.getRoot();
  const reducedMotion = view.matchMedia?.('(prefers-reduced-motion: reduce)');
  let observer: IntersectionObserver | undefined;
  let onScreen = true;

  if (root && view.IntersectionObserver) {
    onScreen = false;
    observer = new view.IntersectionObserver((entries) => {
      onScreen = entries.at(-1)!.isIntersecting;
      onChange();
    });
    observer.observe(root);
  }
  const undos = [
    listen(view.document, { visibilitychange: onChange }),
    reducedMotion && listen(reducedMotion, { change: onChange }),
  ];

  return {
    isVisible: () => onScreen && !view.document.hidden,
    prefersReducedMotion: () => !!reducedMotion?.matches,
    unbind() {
      observer?.disconnect();
      undos.forEach((undo) => undo?.());
    },
  };
}
