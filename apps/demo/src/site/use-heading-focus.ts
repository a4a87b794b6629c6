import { useEffect, useRef } from 'react';

/**
 * The button that leads to another screen goes with the old one, and focus would fall to the page's start unheard.
 * The new heading takes it, unless something on that screen already has.
 */
export function useHeadingFocus(screen: unknown): void {
  const shown = useRef(screen);

  useEffect(() => {
    if (shown.current === screen) return;
    shown.current = screen;
    if (document.activeElement?.matches('main :not([hidden] *)')) return;
    document.querySelector<HTMLElement>('main h1:not([hidden] *)')?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [screen]);
}
