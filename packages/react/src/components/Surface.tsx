import { useEffect, useRef, type ReactElement } from 'react';
import { COLOR_NAMES } from '../render/palette.ts';
import { bindSurface, type Painter } from '../render/surface.ts';

/** A canvas that fills its parent, and the probe that tells it the theme's colours. */
export function Surface({ painter, label }: { painter: Painter; label: string }): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const probe = useRef<HTMLSpanElement>(null);
  useEffect(() => bindSurface(canvas.current!, probe.current!, painter), [painter]);

  return (
    <>
      <canvas ref={canvas} className="kostky-canvas" role="img" aria-label={label} />
      <span ref={probe} className="kostky-probe">
        {COLOR_NAMES.map((name) => (
          <span key={name} className={`kostky-color kostky-${name.length > 1 ? 'color-' : ''}${name}`} />
        ))}
      </span>
    </>
  );
}
