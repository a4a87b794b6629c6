import type { Cleanup } from '@kostky/runtime';
import { windowOf } from './listen.ts';

const TALLER_THAN_ANY_PARENT = '100000px';

/** Tells the stylesheet whether the parent grows with its content, and so has no height to give. */
function measureParent({ parentElement, style }: HTMLElement): void {
  if (!parentElement) return;
  const { minHeight } = style;
  const before = parentElement.offsetHeight;
  style.minHeight = TALLER_THAN_ANY_PARENT;
  const grows = parentElement.offsetHeight !== before;
  style.minHeight = minHeight;
  style.setProperty('--_k-parent-height', grows ? 'auto' : '');
}

/**
 * A height in per cent should mean nothing in a parent that has none. But on a page with no doctype it takes the
 * window's, and in WebKit it comes to zero in a parent of `height: fit-content`, such as a dialog.
 */
export function undoHeightQuirks(element: HTMLElement): Cleanup {
  const lacksDoctype = element.ownerDocument.compatMode === 'BackCompat';
  if (lacksDoctype) measureParent(element);
  const { ResizeObserver } = windowOf(element);
  // A simulated DOM has none.
  if (!ResizeObserver) return () => {};

  // It first reports when the element first shows.
  const observer = new ResizeObserver(([entry]) => {
    if (!entry!.contentRect.width) return;
    observer.disconnect();
    if (lacksDoctype || !entry!.contentRect.height) measureParent(element);
  });
  observer.observe(element);
  return () => observer.disconnect();
}
