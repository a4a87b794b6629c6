import type { Fill, Palette } from './palette.ts';

/** In a cell of 10 × 10 units. */
const PATTERNS: Partial<Record<Fill, string>> = {
  I: 'M2 5h6',
  J: 'M5 2v6',
  L: 'M3 7l4-4',
  O: 'M3 3h4v4H3z',
  S: 'M4 5h2',
  T: 'M2 5h6M5 2v6',
  Z: 'M3 7l4-4M3 3l4 4',
};

/** Paints one cell into a box of whole device pixels, so that its edges stay sharp. */
export type Brush = (
  fill: Fill,
  x: number,
  y: number,
  width: number,
  height: number,
  ghost?: boolean,
) => void;

export function createBrush(context: CanvasRenderingContext2D, colors: Palette, patterns: boolean): Brush {
  const sheen = context.createLinearGradient(0, 0, 0, 10);
  sheen.addColorStop(0, '#fff5');
  sheen.addColorStop(0.3, '#fff1');
  sheen.addColorStop(1, '#0002');

  return (fill, x, y, width, height, ghost) => {
    const gap = Math.ceil(width / 36);
    const inset = ghost ? 0.4 : 0;
    context.save();
    context.setTransform((width - 2 * gap) / 10, 0, 0, (height - 2 * gap) / 10, x + gap, y + gap);
    context.beginPath();
    context.roundRect(inset, inset, 10 - 2 * inset, 10 - 2 * inset, 1.5);
    context.fillStyle = context.strokeStyle = colors[fill];
    context.lineWidth = ghost ? 2 * inset : 1.4;
    if (ghost) {
      context.stroke();
      context.globalAlpha = 0.14;
    }
    context.fill();
    if (!ghost) {
      context.fillStyle = sheen;
      context.fill();
      context.strokeStyle = colors.board;
      if (patterns) context.stroke(new Path2D(PATTERNS[fill]));
    }
    context.restore();
  };
}
