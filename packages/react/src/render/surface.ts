import type { Undo } from '../store/types.ts';
import { listen, undoAll, windowOf } from '../store/undo.ts';
import { readLook, type Look } from './palette.ts';

export interface Painter {
  /** `fresh` says that the canvas is blank or has a new look. Returning true asks for another frame. */
  paint: (context: CanvasRenderingContext2D, look: Look, fresh: boolean) => boolean | void;
  /** Calls `redraw` whenever there is something new to paint. */
  watch?: (redraw: () => void) => Undo;
}

/** Keeps a canvas as sharp as its screen and true to the theme, and merges all redraws into one frame. */
export function bindSurface(canvas: HTMLCanvasElement, probe: Element, painter: Painter): Undo | undefined {
  const view = windowOf(canvas);
  // A simulated DOM, as in a site's unit tests, has nothing to paint on.
  const context = view.ResizeObserver && canvas.getContext('2d');
  if (!context) return;

  let frame = 0;
  let look: Look | undefined;
  let unwatchRatio: Undo | undefined;

  function paint(): void {
    view.cancelAnimationFrame(frame);
    frame = 0;
    const fresh = !look;
    look ??= readLook(probe);
    if (canvas.width && canvas.height && painter.paint(context!, look, fresh)) redraw();
  }

  function redraw(): void {
    frame ||= view.requestAnimationFrame(paint);
  }

  function repaintAll(): void {
    const ratio = view.devicePixelRatio;
    // The computed size is exact to a fraction of a pixel and, unlike the bounding box, blind to transforms.
    const { width, height } = view.getComputedStyle(canvas);
    canvas.width = Math.round(parseFloat(width) * ratio) || 0;
    canvas.height = Math.round(parseFloat(height) * ratio) || 0;
    unwatchRatio?.();
    unwatchRatio = listen(view.matchMedia(`(resolution: ${ratio}dppx)`), { change: repaintAll });
    look = undefined;
    paint();
  }

  // Without the stylesheet a canvas takes its size from its own pixels, and would grow for ever.
  const isStyled = (): boolean => view.getComputedStyle(canvas).position === 'absolute';
  const observer = new view.ResizeObserver(() => isStyled() && repaintAll());
  observer.observe(canvas);

  return undoAll(
    listen(canvas, { contextrestored: repaintAll }),
    // The probe's colours have a transition, which is the one signal of any change to a custom property.
    listen(probe, {
      transitionend(event) {
        event.stopPropagation();
        look = undefined;
        redraw();
      },
    }),
    painter.watch?.(redraw) ?? (() => {}),
    () => {
      observer.disconnect();
      unwatchRatio?.();
      view.cancelAnimationFrame(frame);
    },
  );
}
