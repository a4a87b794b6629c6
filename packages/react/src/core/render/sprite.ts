import type { Box } from './cell-painter.ts';
import type { Grid } from './grid.ts';
import { sizeCanvas, type Surface } from './surface.ts';

/** A small canvas over the board. Moving it by a transform costs the browser no painting. */
export interface Sprite {
  element: HTMLElement;
  moveTo: (corner: Box) => void;
  /** Clears it, and lets `paint` work in the board's own coordinates, as if the sprite stood at `corner`. */
  repaint: (corner: Box, paint: (context: CanvasRenderingContext2D) => void) => void;
}

export function createSprite(
  { element: parent, ratio }: Surface,
  grid: Grid,
  columns: number,
  rows: number,
): Sprite {
  // The canvas resets every property against a host's styles, which makes restyling it slow. So its parent moves.
  const element = parent.appendChild(parent.ownerDocument.createElement('div'));
  const canvas = element.appendChild(parent.ownerDocument.createElement('canvas'));
  const context = canvas.getContext('2d')!;
  element.className = 'kostky-sprite';
  canvas.className = 'kostky-canvas';
  sizeCanvas(canvas, Math.ceil(columns * grid.cellWidth), Math.ceil(rows * grid.cellHeight), ratio);
  let place = '';

  return {
    element,
    moveTo({ x, y }) {
      const next = `translate(${x / ratio}px,${y / ratio}px)`;
      if (next !== place) element.style.transform = place = next;
    },
    repaint({ x, y }, paint) {
      context.setTransform(1, 0, 0, 1, -x, -y);
      context.clearRect(x, y, canvas.width, canvas.height);
      paint(context);
    },
  };
}
