import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { windowOf } from '../store/undo.ts';

/** Below this height the pad no longer fits under a board of a playable size. */
const SHORT_PX = 480;

/** The box that a layout's container queries measure. No query can ask about `--kostky-max-height`, so a gauge does. */
export function Frame({ children }: { children: ReactNode }): ReactElement {
  const gauge = useRef<HTMLDivElement>(null);
  const [short, setShort] = useState(false);

  useEffect(() => {
    const { ResizeObserver } = windowOf(gauge.current!);
    if (!ResizeObserver) return;
    // The gauge is a tenth as wide as the game may be high.
    const observer = new ResizeObserver(([entry]) => setShort(entry!.contentRect.width * 10 < SHORT_PX));
    observer.observe(gauge.current!);
    return () => observer.disconnect();
  }, []);

  return (
    <div className={`kostky-frame ${short ? 'kostky-short' : 'kostky-tall'}`}>
      <div ref={gauge} className="kostky-gauge" />
      {children}
    </div>
  );
}
