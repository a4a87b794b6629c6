import type { Scene } from '../store/context.ts';
import type { Undo } from '../store/types.ts';
import { listen, undoAll, windowOf } from '../store/undo.ts';
import { createBrush, type Brush } from './brush.ts';
import { COLOR_NAMES, type Palette } from './palette.ts';

declare const process: { env: { NODE_ENV?: string } };

/** What a painter works with. It is made anew whenever the canvas is blank: after a resize or a change of theme. */
export interface Easel {
  context: CanvasRenderingContext2D;
  width: number;
  height: number;
  colors: Palette;
  font: string;
  brush: Brush;
  /** The player has asked for less motion. */
  still: boolean;
}

export interface Painter {
  /** Hears each change of the store, and says whether there is something new to paint. */
  notice: () => boolean;
  /** Returning true asks for another frame. */
  paint: () => boolean | void;
}

export type CreatePainter = (easel: Easel, scene: Scene) => Painter;

/** Keeps a canvas as sharp as its screen and true to the theme, and merges all redraws into one frame. */
export function bindSurface(
  canvas: HTMLCanvasElement,
  createPainter: CreatePainter,
  scene: Scene,
): Undo | undefined {
  if (process.env.NODE_ENV === 'development' && !canvas.closest('.kostky')) {
    console.warn('kostky: a board or a preview stays blank outside <TetrisRoot>. Put it inside.');
  }
  const view = windowOf(canvas);
  const probe = canvas.nextElementSibling!;
  // A simulated DOM, as in a site's unit tests, has nothing to paint on.
  const context = view.ResizeObserver && canvas.getContext('2d');
  if (!context) return;

  let frame = 0;
  let painter: Painter | undefined;
  let unwatchMedia: Undo | undefined;

  function redraw(): void {
    frame ||= view.requestAnimationFrame(() => {
      frame = 0;
      if (painter?.paint()) redraw();
    });
  }

  function startOver(): void {
    // The computed size is exact to a fraction of a pixel and, unlike the bounding box, blind to transforms.
    const style = view.getComputedStyle(canvas);
    // Without the stylesheet a canvas takes its size from its own pixels, and would grow for ever.
    if (style.position !== 'absolute') return;
    const ratio = view.devicePixelRatio;
    const width = (canvas.width = Math.round(parseFloat(style.width) * ratio) || 0);
    const height = (canvas.height = Math.round(parseFloat(style.height) * ratio) || 0);
    const media = [`(resolution: ${ratio}dppx)`, '(forced-colors)', '(prefers-reduced-motion)'].map((query) =>
      view.matchMedia(query),
    );
    // A canvas knows no `var()` or `light-dark()`, so each colour is read from an element that has it.
    const colors = {} as Palette;
    COLOR_NAMES.forEach(
      (name, index) => (colors[name] = view.getComputedStyle(probe.children[index]!).color),
    );
    // Where the system forces its own colours, only patterns can tell the pieces apart.
    const brush = createBrush(context!, colors, media[1]!.matches || scene.preferences.patterns);

    unwatchMedia?.();
    unwatchMedia = undoAll(...media.map((query) => listen(query, { change: startOver })));
    painter = createPainter(
      { context: context!, width, height, colors, font: style.fontFamily, brush, still: media[2]!.matches },
      scene,
    );
    painter.paint();
  }

  const observer = new view.ResizeObserver(startOver);
  observer.observe(canvas);

  return undoAll(
    listen(canvas, { contextrestored: startOver }),
    // The probe's colours have a transition, which is the one signal of any change to a custom property.
    listen(probe, {
      transitionend(event) {
        event.stopPropagation();
        startOver();
      },
    }),
    scene.store.view.subscribe(() => painter?.notice() && redraw()),
    () => {
      observer.disconnect();
      unwatchMedia?.();
      view.cancelAnimationFrame(frame);
    },
  );
}
