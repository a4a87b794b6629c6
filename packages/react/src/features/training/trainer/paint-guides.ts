import type { Palette } from '../../../core.ts';
import { cellAt, type GameState, type PieceType } from '../../../engine.ts';
import { paintOutline } from '../../hint/outline.ts';
import type { TrainerState } from './state.ts';

/** A small square in each cell, so that it is taken for neither the stack nor the ghost. */
function paintShape(
  context: CanvasRenderingContext2D,
  shape: string,
  state: GameState,
  colors: Palette,
): void {
  shape.split('\n').forEach((row, y) =>
    [...row].forEach((letter, x) => {
      if (letter === '.' || cellAt(state, x, y)) return;
      context.fillStyle = letter === 'G' ? colors.text : colors[letter as PieceType];
      context.globalAlpha = 0.18;
      context.fillRect(x, y, 1, 1);
      context.globalAlpha = 1;
      context.fillRect(x + 0.38, y + 0.38, 0.24, 0.24);
    }),
  );
}

/** What is left of a shape, and the hint's place. */
export function paintGuides(
  context: CanvasRenderingContext2D,
  { goal, hint, phase }: TrainerState,
  state: GameState,
  colors: Palette,
): void {
  if (goal?.type === 'shape' && phase !== 'solved' && phase !== 'shown')
    paintShape(context, goal.shape, state, colors);
  if (hint && typeof hint === 'object') paintOutline(context, hint.cells, colors.text);
}
