import type { Cleanup } from '@kostky/runtime';
import { ancestorsOf } from '../dom/ancestors.ts';
import { listen, windowOf } from '../dom/listen.ts';

/** A script may animate a style frame by frame; only where it ends matters. */
const SETTLE_MS = 120;

/** No event reports a new `transform` or `zoom`, so this calls `check` after whatever may have set one on an ancestor. */
export function watchScaling(element: Element, check: () => void): Cleanup {
  const view = windowOf(element);
  const ancestors = ancestorsOf(element);
  let timer: ReturnType<typeof setTimeout> | undefined;

  function checkSoon(): void {
    clearTimeout(timer);
    timer = setTimeout(check, SETTLE_MS);
  }

  function hearEnd(event: Event): void {
    if (ancestors.includes(event.target as Element)) checkSoon();
  }

  const observer = new view.MutationObserver(checkSoon);
  for (const ancestor of ancestors) observer.observe(ancestor, { attributeFilter: ['class', 'style'] });
  const stopListening = listen(
    view,
    { resize: checkSoon, transitionend: hearEnd, animationend: hearEnd },
    { capture: true },
  );

  return () => {
    observer.disconnect();
    stopListening();
    clearTimeout(timer);
  };
}
