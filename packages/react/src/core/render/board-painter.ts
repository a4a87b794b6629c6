import { cleanUpAll } from '@kostky/runtime';
import { playEffects } from './effects.ts';
import { createGrid } from './grid.ts';
import { paintPiece } from './piece-painter.ts';
import { paintStack } from './stack-painter.ts';
import type { Painter } from './surface.ts';

/** The stack on the canvas, and over it the ghost, the piece and the effects. */
export const boardPainter =
  (rowsAbove: number): Painter =>
  (surface, store) => {
    const grid = createGrid(surface.width, surface.height, rowsAbove);
    return cleanUpAll(...[paintStack, paintPiece, playEffects].map((paint) => paint(surface, grid, store)));
  };
