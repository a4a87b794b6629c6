import { COLUMNS, ROWS } from './picture.ts';
import type { CreatePainter } from './surface.ts';

/** Paints the add-ons' layers alone, for a board whose cells are elements. */
export const createLayerPainter: CreatePainter = ({ context, width, height, colors }, { store }) => ({
  notice: () => true,
  paint() {
    const { game, layers } = store.view.getState();
    context.clearRect(0, 0, width, height);
    for (const layer of layers) {
      context.save();
      context.scale(width / COLUMNS, height / ROWS);
      layer(context, game, colors);
      context.restore();
    }
  },
});
