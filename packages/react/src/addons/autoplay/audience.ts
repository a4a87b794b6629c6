import type { TetrisAddon } from '../../core.ts';
import { listen } from '../listen.ts';
import { windowOf } from '../page.ts';

export interface Audience {
  /** The game is on screen, in a visible tab. */
  isWatching: () => boolean;
  prefersStillness: () => boolean;
  unbind: () => void;
}

/** Follows whether anyone can see the game, and whether they mind motion. A simulated DOM can tell neither. */
export function watchAudience(addon: TetrisAddon, onChange: () => void): Audience {
  const view = windowOf(addon);
  const root = addon.getRoot();
  const stillness = view.matchMedia?.('(prefers-reduced-motion: reduce)');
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
    listen(view.document, ['visibilitychange'], onChange),
    stillness && listen(stillness, ['change'], onChange),
  ];

  return {
    isWatching: () => onScreen && !view.document.hidden,
    prefersStillness: () => !!stillness?.matches,
    unbind() {
      observer?.disconnect();
      undos.forEach((undo) => undo?.());
    },
  };
}
