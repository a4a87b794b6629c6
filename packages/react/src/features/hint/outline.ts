import type { Cell } from '../../engine.ts';
import { COLUMNS } from '../../shared/game/stack.ts';

/** Text is measured in these parts of a cell, since browsers round a font of under a pixel. */
const UNITS = 30;

/** One dashed line round the whole shape, so that it cannot be taken for the ghost's four squares. */
export function paintOutline(context: CanvasRenderingContext2D, cells: Cell[], color: string): void {
  const has = (x: number, y: number): boolean => cells.some((cell) => cell.x === x && cell.y === y);
  const edge = (x: number, y: number, width: number, height: number): void => {
    context.moveTo(x, y);
    context.lineTo(x + width, y + height);
  };

  context.save();
  context.fillStyle = context.strokeStyle = color;
  context.beginPath();
  for (const { x, y } of cells) context.rect(x, y, 1, 1);
  // Only the inner half of the line shows, so it is as thick at a wall as anywhere.
  context.clip();
  context.globalAlpha = 0.16;
  context.fill();

  context.beginPath();
  for (const { x, y } of cells) {
    if (!has(x, y - 1)) edge(x, y, 1, 0);
    if (!has(x, y + 1)) edge(x, y + 1, 1, 0);
    if (!has(x - 1, y)) edge(x, y, 0, 1);
    if (!has(x + 1, y)) edge(x + 1, y, 0, 1);
  }
  context.globalAlpha = 1;
  context.lineWidth = 0.2;
  context.setLineDash([0.3, 0.2]);
  context.lineDashOffset = 0.15;
  context.stroke();
  context.restore();
}

/** A word above the shape, kept within the board. */
export function paintCaption(
  context: CanvasRenderingContext2D,
  cells: Cell[],
  text: string,
  { font, color, halo }: Record<'font' | 'color' | 'halo', string>,
): void {
  context.scale(1 / UNITS, 1 / UNITS);
  context.font = `700 17px ${font}`;
  context.textAlign = 'center';
  context.lineJoin = 'round';
  context.lineWidth = 5;
  context.strokeStyle = halo;
  context.fillStyle = color;
  const margin = context.measureText(text).width / 2 + 4;
  const columns = cells.map(({ x }) => x);
  const middle = ((Math.min(...columns) + Math.max(...columns) + 1) / 2) * UNITS;
  const x = Math.max(margin, Math.min(middle, COLUMNS * UNITS - margin));
  const y = Math.max(1, Math.min(...cells.map(({ y }) => y))) * UNITS - 8;
  context.strokeText(text, x, y);
  context.fillText(text, x, y);
}
