import { useEffect, useRef, type ReactElement } from 'react';
import { COLOR_NAMES } from '../render/palette.ts';
import { bindSurface, type CreatePainter } from '../render/surface.ts';
import { useScene } from '../store/context.ts';

/** A canvas that fills its parent, and the probe that tells it the theme's colours. */
export function Surface({ painter, label }: { painter: CreatePainter; label: string }): ReactElement {
  const scene = useScene();
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(
    () => bindSurface(canvas.current!, painter, scene),
    // eslint-disable-next-line react-hooks/exhaustive-deps -- painters read no more of the scene than this
    [painter, scene.store, scene.preferences, scene.t],
  );

  return (
    <>
      <canvas ref={canvas} className="kostky-canvas" role="img" aria-label={label} />
      <div className="kostky-unseen">
        {COLOR_NAMES.map((name) => (
          <div key={name} className={`kostky-color kostky-is-${name}`} />
        ))}
      </div>
    </>
  );
}
