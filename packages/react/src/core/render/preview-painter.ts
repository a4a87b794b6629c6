import type { GameState, PieceType } from '@kostky/rules';
import { pieceCells } from '@kostky/rules/internal';
import type { Painter } from './surface.ts';

/** The room that a piece gets, in its own cells. */
const SLOT_COLUMNS = 4.2;
const SLOT_ROWS = 2.5;

/** Paints pieces one under another, each centred on its own cells. `select` gives their letters. */
export const previewPainter =
  (select: (state: GameState) => string): Painter =>
  ({ context, width, height, paintCell }, store) => {
    let shown: string | undefined;

    function update(): void {
      const letters = select(store.getState().game);
      if (letters === shown) return;
      shown = letters;
      const slot = height / letters.length;
      const size = Math.floor(Math.min(width / SLOT_COLUMNS, slot / SLOT_ROWS));
      context.clearRect(0, 0, width, height);

      ([...letters] as PieceType[]).forEach((type, index) => {
        const cells = pieceCells({ type, rotation: 0, x: 0, y: 0 });
        const middle = (values: number[]): number => (Math.min(...values) + Math.max(...values) + 1) / 2;
        const left = Math.round(width / 2 - size * middle(cells.map(({ x }) => x)));
        const top = Math.round(slot * (index + 0.5) - size * middle(cells.map(({ y }) => y)));
        for (const { x, y } of cells)
          paintCell(context, type, { x: left + x * size, y: top + y * size, width: size, height: size });
      });
    }

    update();
    return store.slow.subscribe(update);
  };
