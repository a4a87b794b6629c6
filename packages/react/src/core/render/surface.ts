import { cleanUpAll, type Cleanup } from '@kostky/runtime';
import { axesOf } from '../dom/axes.ts';
import { listen, windowOf } from '../dom/listen.ts';
import { watchPalette, type Palette } from '../dom/palette.ts';
import type { GameStore } from '../store/state.ts';
import { createCellPainter, type PaintCell } from './cell-painter.ts';
import type { Skin } from './skins.ts';
import { watchScaling } from './watch-scaling.ts';

/** How the player wants the game to look. */
export interface Look {
  skin: Skin;
  ghost: boolean;
  patterns: boolean;
  /** The strength of the effects, from 0 to 1. */
  effects: number;
}

/** What a painter works with. It is made anew whenever the canvas is blank: after a resize or a change of theme. */
export interface Surface extends Look {
  /** Holds the canvas, and whatever a painter lays over it. */
  element: HTMLElement;
  context: CanvasRenderingContext2D;
  /** In device pixels. */
  width: number;
  height: number;
  /** Device pixels to a CSS pixel. */
  ratio: number;
  colors: Palette;
  paintCell: PaintCell;
}

/** Paints now, and keeps the picture up to date with the store until the cleanup. */
export type Painter = (surface: Surface, store: GameStore) => Cleanup;

/** Gives a canvas exactly these device pixels, which clears it. */
export function sizeCanvas(canvas: HTMLCanvasElement, width: number, height: number, ratio: number): void {
  Object.assign(canvas, { width, height });
  Object.assign(canvas.style, { width: `${width / ratio}px`, height: `${height / ratio}px` });
}

/** Ancestors may enlarge the game without end, but a canvas cannot grow so. */
const MAX_SCALE = 4;

function measure(element: HTMLElement): Pick<Surface, 'width' | 'height' | 'ratio'> {
  const view = windowOf(element);
  // The computed size is exact to a fraction of a pixel and, unlike the bounding box, not affected by transforms.
  const style = view.getComputedStyle(element);
  const [width, height] = [parseFloat(style.width) || 0, parseFloat(style.height) || 0];
  const { across } = axesOf(element);
  const scale = Math.round((100 * Math.hypot(across.x, across.y)) / width) / 100 || 1;
  const ratio = view.devicePixelRatio * Math.min(scale, MAX_SCALE);
  return { width: Math.round(width * ratio), height: Math.round(height * ratio), ratio };
}

/** Runs a painter again whenever the canvas's size, pixel ratio or theme changes. */
export function bindSurface(
  canvas: HTMLCanvasElement,
  painter: Painter,
  store: GameStore,
  look: Look,
): Cleanup | undefined {
  if (!canvas.closest('.kostky'))
    console.warn('kostky: a board or a preview stays blank outside <TetrisRoot>. Put it inside.');
  const element = canvas.parentElement!;
  const view = windowOf(canvas);
  // A simulated DOM, as in a site's unit tests, has nothing to paint on.
  const context = view.ResizeObserver && canvas.getContext('2d');
  if (!context) return;

  const palette = watchPalette(element, repaint);
  let ratio = 0;
  let stopPainting: Cleanup | undefined;

  function repaint(): void {
    // Without the stylesheet the element takes its size from the canvas, and both would grow for ever.
    if (view.getComputedStyle(element).position !== 'absolute') return;
    stopPainting?.();
    const size = measure(element);
    const colors = palette.read();
    const forcedColors = view.matchMedia('(forced-colors)');
    const lessMotion = view.matchMedia('(prefers-reduced-motion)');
    const resolution = view.matchMedia(`(resolution: ${view.devicePixelRatio}dppx)`);
    // Where the system forces its own colours, only patterns can tell the pieces apart.
    const paintCell = createCellPainter(
      view.document,
      look.skin,
      colors,
      forcedColors.matches || look.patterns,
    );
    const effects = lessMotion.matches ? 0 : look.effects;

    ratio = size.ratio;
    sizeCanvas(canvas, size.width, size.height, ratio);
    stopPainting = cleanUpAll(
      ...[forcedColors, lessMotion, resolution].map((query) => listen(query, { change: repaint })),
      painter({ ...look, ...size, effects, element, context: context!, colors, paintCell }, store),
    );
  }

  const observer = new view.ResizeObserver(repaint);
  observer.observe(element);

  return cleanUpAll(
    watchScaling(element, () => measure(element).ratio !== ratio && repaint()),
    listen(element, { contextrestored: repaint }, { capture: true }),
    // Safari drops a hidden page's pictures, and sends no `contextrestored`.
    listen(view, { pageshow: repaint }),
    listen(view.document, { visibilitychange: () => view.document.hidden || repaint() }),
    look.skin.subscribe?.(repaint) ?? (() => {}),
    palette.stop,
    () => {
      observer.disconnect();
      stopPainting?.();
    },
  );
}
