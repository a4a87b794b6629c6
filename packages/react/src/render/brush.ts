import type { Fill, Look } from './palette.ts';

/** In a cell of 10 × 10 units. */
const PATTERNS: Record<Fill, string> = {
  I: 'M2.5 5h5',
  J: 'M5 2.5v5',
  L: 'M3 7l4-4',
  O: 'M3 3h4v4H3z',
  S: 'M4.6 4.6h.8v.8h-.8z',
  T: 'M2.5 5h5M5 2.5v5',
  Z: 'M3 3l4 4M3 7l4-4',
  G: '',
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

export function createBrush(context: CanvasRenderingContext2D, look: Look, patterns: boolean): Brush {
  const sheen = context.createLinearGradient(0, 0, 0, 10);
  sheen.addColorStop(0, '#ffffff59');
  sheen.addColorStop(0.3, '#ffffff0d');
  sheen.addColorStop(1, '#00000021');

  return (fill, x, y, width, height, ghost) => {
    const gap = Math.ceil(width / 36);
    const inset = ghost ? 0.4 : 0;
    context.setTransform((width - 2 * gap) / 10, 0, 0, (height - 2 * gap) / 10, x + gap, y + gap);
    context.beginPath();
    context.roundRect(inset, inset, 10 - 2 * inset, 10 - 2 * inset, 1.5);
    context.fillStyle = look.colors[fill];
    context.globalAlpha = ghost ? 0.14 : 1;
    context.fill();
    context.globalAlpha = 1;
    if (ghost) {
      context.strokeStyle = look.ghosts[fill];
      context.lineWidth = 2 * inset;
      context.stroke();
    } else {
      context.fillStyle = sheen;
      context.fill();
      if (patterns || look.forced) {
        context.strokeStyle = look.forced ? look.colors.board : '#000c';
        context.lineWidth = 1.2;
        context.stroke(new Path2D(PATTERNS[fill]));
      }
    }
    context.resetTransform();
  };
}
