import { HEIGHT, WIDTH } from '@kostky/rules/internal';
import type { Box } from './cell-painter.ts';

/** Where the board's cells lie on a surface. Edges are whole device pixels, so cells may differ in size by one. */
export interface Grid {
  /** The `y` of the highest row that shows: 0, or less where rows above the board do. */
  topRow: number;
  cellWidth: number;
  cellHeight: number;
  /** The box of a cell, or of a block of them. */
  box: (x: number, y: number, columns?: number, rows?: number) => Box;
}

export function createGrid(width: number, height: number, rowsAbove: number): Grid {
  const cellWidth = width / WIDTH;
  const cellHeight = height / (HEIGHT + rowsAbove);
  const left = (x: number): number => Math.round(x * cellWidth);
  const top = (y: number): number => Math.round((y + rowsAbove) * cellHeight);
  return {
    topRow: 0 - rowsAbove,
    cellWidth,
    cellHeight,
    box: (x, y, columns = 1, rows = 1) => ({
      x: left(x),
      y: top(y),
      width: left(x + columns) - left(x),
      height: top(y + rows) - top(y),
    }),
  };
}
