import type { GameState, PieceType } from '@kostky/rules';
import { pieceCells } from '@kostky/rules/internal';
import type { CreatePainter } from './surface.ts';

/** Paints pieces one under another, each centred on its own cells. `select` gives their letters. */
export const previewOf =
  (select: (state: GameState) => string): CreatePainter =>
  ({ context, width, height, brush }, { store: { runner } }) => {
    let shown: string;

    return {
      notice: () => select(runner.game) !== shown,
      paint() {
        shown = select(runner.game);
        const slot = height / shown.length;
        const size = Math.floor(Math.min(width / 4.4, slot / 2.5));
        context.clearRect(0, 0, width, height);

        ([...shown] as PieceType[]).forEach((type, index) => {
          // Unturned, a piece begins in its box's first column and ends in its second row; I alone is one row high.
          const [columns, rows] = type === 'I' ? [4, 3] : [type === 'O' ? 2 : 3, 2];
          const left = Math.round((width - size * columns) / 2);
          const top = Math.round(slot * (index + 0.5) - (size * rows) / 2);
          for (const { x, y } of pieceCells({ type, rotation: 0, x: 0, y: 0 }))
            brush(type, left + x * size, top + y * size, size, size);
        });
      },
    };
  };
