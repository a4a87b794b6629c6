import { useEffect, useRef, type ReactElement, type RefObject } from 'react';
import { useGameView } from '../hooks/context.ts';
import { bindSurface, type Painter } from '../render/surface.ts';
import { classNames } from './part.ts';

interface SurfaceProps {
  painter: Painter;
  /** Without one, a screen reader skips it. */
  label?: string;
  /** Reaches above its parent, by the rows that show above the board. */
  tall?: boolean;
  canvasRef?: RefObject<HTMLCanvasElement | null>;
}

/** A canvas that fills its parent. The painter adds what else it needs beside it. */
export function Surface({ painter, label, tall, canvasRef }: SurfaceProps): ReactElement {
  const { store, skin, preferences } = useGameView();
  const { ghost, patterns, effects = 1 } = preferences;
  const ownRef = useRef<HTMLCanvasElement>(null);
  const canvas = canvasRef ?? ownRef;
  useEffect(
    () => bindSurface(canvas.current!, painter, store, { skin, ghost, patterns, effects }),
    [canvas, painter, store, skin, ghost, patterns, effects],
  );

  return (
    <div
      className={classNames('kostky-surface', tall && 'kostky-tall')}
      aria-hidden={label ? undefined : true}
    >
      <canvas ref={canvas} className="kostky-canvas" role="img" aria-label={label} />
    </div>
  );
}
