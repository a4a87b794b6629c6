import type { PieceType } from '@kostky/engine';
import { pieceCells } from '@kostky/engine/internal';
import type { GameStore } from '../store/game-store.ts';
import { createBrush } from './brush.ts';
import type { Painter } from './surface.ts';

/** Paints pieces one under another, each centred on its own cells. `select` gives their letters. */
export function createPreviewPainter(store: GameStore, select: () => string, patterns: boolean): Painter {
  let shown: string | undefined;

  return {
    watch: (redraw) => store.view.subscribe(() => select() !== shown && redraw()),
    paint(context, look) {
      const { width, height } = context.canvas;
      const brush = createBrush(context, look, patterns);
      shown = select();
      const slot = height / shown.length;
      const size = Math.floor(Math.min(width / 4.4, slot / 2.5));
      context.clearRect(0, 0, width, height);

      ([...shown] as PieceType[]).forEach((type, index) => {
        const cells = pieceCells({ type, rotation: 0, x: 0, y: 0 });
        const offset = (axis: 'x' | 'y', middle: number): number => {
          const places = cells.map((cell) => cell[axis]);
          return Math.round(middle - (size * (Math.min(...places) + Math.max(...places) + 1)) / 2);
        };
        const left = offset('x', width / 2);
        const top = offset('y', slot * (index + 0.5));
        for (const { x, y } of cells) brush(type, left + x * size, top + y * size, size, size);
      });
    },
  };
}
