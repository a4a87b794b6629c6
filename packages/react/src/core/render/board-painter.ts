import { createEffects } from './effects.ts';
import type { Fill } from './palette.ts';
import { COLUMNS, createCamera, ROWS } from './picture.ts';
import type { CreatePainter } from './surface.ts';

/** Faint on a dark board and on a light one. */
const GRID = '#8881';

/** Repaints only the cells that differ from the last frame, or that something was painted over. */
export const createBoardPainter: CreatePainter = (easel, scene) => {
  const { context, colors, brush } = easel;
  const cellWidth = easel.width / COLUMNS;
  const cellHeight = easel.height / ROWS;
  const photograph = createCamera();
  let shown: (string | undefined)[] = [];
  const effects = createEffects(easel, scene, (from, count) => shown.fill(undefined, from, from + count));

  function paintInCells(paint: () => void): void {
    context.save();
    context.scale(cellWidth, cellHeight);
    paint();
    context.restore();
  }

  return {
    notice() {
      const { game, layers } = scene.store.view.getState();
      effects.watch(game);
      // A released key, or time that moves nothing, needs no frame. A layer may show anything.
      return (
        !!layers.length ||
        photograph(game, scene.preferences.ghost).some((cell, index) => cell !== shown[index])
      );
    },
    paint() {
      const { game, layers } = scene.store.view.getState();
      const picture = photograph(game, scene.preferences.ghost);
      picture.forEach((cell, index) => {
        if (cell === shown[index]) return;
        const column = index % COLUMNS;
        const row = (index - column) / COLUMNS;
        const x = Math.round(column * cellWidth);
        const y = Math.round(row * cellHeight);
        const width = Math.round((column + 1) * cellWidth) - x;
        const height = Math.round((row + 1) * cellHeight) - y;
        context.clearRect(x, y, width, height);
        context.fillStyle = GRID;
        context.fillRect(x, y, 1, height);
        context.fillRect(x, y, width, 1);
        if (cell) brush(cell[0] as Fill, x, y, width, height, cell[1] === 'g');
      });
      // Nothing says where an add-on's layer paints, so the next frame starts over.
      shown = layers.length ? [] : picture;

      for (const layer of layers) paintInCells(() => layer(context, game, colors));
      return effects.showing().map(paintInCells).length > 0;
    },
  };
};
