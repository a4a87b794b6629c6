import type { Cleanup } from '@kostky/runtime';
import { listen, windowOf } from './listen.ts';

declare const process: { env: { NODE_ENV?: string } };

/** `unseen` is an element that the stylesheet would position. The check waits for the page's styles to load. */
export function warnIfUnstyled(unseen: HTMLElement): Cleanup {
  const view = windowOf(unseen);

  function look(): void {
    // A site's unit tests load no styles.
    if (process.env.NODE_ENV === 'test' || !unseen.isConnected) return;
    if (view.getComputedStyle(unseen).position !== 'absolute') {
      console.warn("kostky: the stylesheet is missing. Add import 'kostky/styles.css'.");
    }
  }

  if (view.document.readyState === 'complete') look();
  return listen(view, { load: look });
}
