import { useLayoutEffect, useState, type ReactElement, type ReactNode } from 'react';
import { useTetrisAddon } from '../../core.ts';

/**
 * Shows a message in the overlay, since the add-on slot is below the fold on a phone, and in its own place while
 * there is no overlay. A screen reader hears it once. Keep `children` the same object between renders.
 */
export function OverlayAlert({ children }: { children: ReactNode }): ReactElement {
  const addon = useTetrisAddon();
  const [copy, setCopy] = useState<HTMLElement | null>(null);

  useLayoutEffect(
    () =>
      addon.addToOverlay(
        <div ref={setCopy} aria-hidden>
          {children}
        </div>,
      ),
    [addon, children],
  );

  return (
    <div role="alert" className={copy ? 'kostky-unseen' : 'kostky-alert'}>
      {children}
    </div>
  );
}
