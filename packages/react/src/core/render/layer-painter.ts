import { callSafely } from '@kostky/runtime';
import { windowOf } from '../dom/listen.ts';
import { createGrid } from './grid.ts';
import type { Painter } from './surface.ts';

/** Paints the add-ons' layers, at most once a frame. */
export const layerPainter =
  (rowsAbove: number): Painter =>
  ({ element, context, width, height, colors }, store) => {
    const { cellWidth, cellHeight } = createGrid(width, height, rowsAbove);
    const view = windowOf(element);
    let frame = 0;

    function paint(): void {
      const { game, layers } = store.getState();
      frame = 0;
      context.clearRect(0, 0, width, height);
      for (const layer of layers) {
        context.save();
        context.setTransform(cellWidth, 0, 0, cellHeight, 0, rowsAbove * cellHeight);
        callSafely(() => layer(context, game, colors));
        context.restore();
      }
    }

    paint();
    const unsubscribe = store.subscribe((now, before) => {
      if (now.game !== before.game || now.layers !== before.layers)
        frame ||= view.requestAnimationFrame(paint);
    });
    return () => {
      unsubscribe();
      view.cancelAnimationFrame(frame);
    };
  };
