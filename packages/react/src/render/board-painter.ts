import type { Translator } from '../messages/types.ts';
import type { GameStore } from '../store/game-store.ts';
import { addTo, undoAll } from '../store/undo.ts';
import { createBrush, type Brush } from './brush.ts';
import { createEffects } from './effects.ts';
import type { Fill } from './palette.ts';
import { COLUMNS, createCamera, ROWS } from './picture.ts';
import type { Painter } from './surface.ts';

/** Repaints only the cells that differ from the last frame, or that something was painted over. */
export function createBoardPainter(
  store: GameStore,
  ghost: boolean,
  patterns: boolean,
  translator: Translator,
): Painter {
  const photograph = createCamera();
  let shown: (string | undefined)[] = [];
  let brush: Brush;

  const effects = createEffects(translator, (left, top, width, height) => {
    for (let y = Math.max(0, top); y < top + height; y++) {
      shown.fill(undefined, y * COLUMNS + left, y * COLUMNS + left + width);
    }
  });

  return {
    watch: (redraw) =>
      undoAll(store.view.subscribe(redraw), addTo(store.runner.eventListeners, effects.hear)),
    paint(context, look, fresh) {
      const { game, layers } = store.view.getState();
      const cellWidth = context.canvas.width / COLUMNS;
      const cellHeight = context.canvas.height / ROWS;
      const picture = photograph(game, ghost);
      if (fresh) {
        brush = createBrush(context, look, patterns);
        shown = [];
      }

      picture.forEach((cell, index) => {
        if (cell === shown[index]) return;
        const column = index % COLUMNS;
        const row = (index - column) / COLUMNS;
        const x = Math.round(column * cellWidth);
        const y = Math.round(row * cellHeight);
        const width = Math.round((column + 1) * cellWidth) - x;
        const height = Math.round((row + 1) * cellHeight) - y;
        context.clearRect(x, y, width, height);
        context.fillStyle = look.colors.grid;
        if (column) context.fillRect(x, y, 1, height);
        if (row) context.fillRect(x, y, width, 1);
        if (cell) brush(cell[0] as Fill, x, y, width, height, cell[1] === 'g');
      });
      // Nothing says where an add-on's layer paints, so the next frame starts over.
      shown = layers.length ? [] : picture;

      const inCells = <Result>(paint: () => Result): Result => {
        context.save();
        context.scale(cellWidth, cellHeight);
        try {
          return paint();
        } finally {
          context.restore();
        }
      };
      for (const layer of layers) inCells(() => layer(context, game, look.colors));
      return effects.areShowing(game) && inCells(() => effects.paint(context, look));
    },
  };
}
