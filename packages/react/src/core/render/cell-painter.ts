import { callSafely } from '@kostky/runtime';
import type { Fill, Palette } from '../dom/palette.ts';
import { smoothSkin, type Skin, type SkinCell } from './skins.ts';

/** A rectangle of whole device pixels. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export type PaintCell = (context: CanvasRenderingContext2D, type: Fill, box: Box, ghost?: boolean) => void;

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

function paintPattern(
  context: CanvasRenderingContext2D,
  { type, width, height, color, colors }: SkinCell,
): void {
  const pattern = new Path2D(PATTERNS[type]);
  context.scale(width / 10, height / 10);
  // A rim in the piece's colour lets the mark show on a hollow or a pictured cell too.
  for (const [style, lineWidth] of [
    [color, 2.4],
    [colors.board, 1.3],
  ] as const) {
    context.strokeStyle = style;
    context.lineWidth = lineWidth;
    context.stroke(pattern);
  }
}

/** Has the skin paint each type and size once, and copies that picture from then on. */
export function createCellPainter(page: Document, skin: Skin, colors: Palette, patterns: boolean): PaintCell {
  const pictures = new Map<string, HTMLCanvasElement>();
  let size = 0;

  function paintPicture(cell: SkinCell): HTMLCanvasElement {
    const picture = Object.assign(page.createElement('canvas'), { width: cell.width, height: cell.height });
    const context = picture.getContext('2d')!;
    let painted = false;
    context.save();
    callSafely(() => {
      skin.paint(context, cell);
      painted = true;
    });
    context.restore();
    // A site's skin that throws must not leave the game unplayable.
    if (!painted) smoothSkin.paint(context, cell);
    if (patterns && !cell.ghost) paintPattern(context, cell);
    return picture;
  }

  return (context, type, { x, y, width, height }, ghost = false) => {
    if (width < 1 || height < 1) return;
    if (!size || Math.abs(width - size) > 1) size = width;
    const key = `${type} ${ghost} ${width} ${height}`;
    if (!pictures.has(key))
      pictures.set(key, paintPicture({ type, ghost, width, height, size, color: colors[type], colors }));
    context.drawImage(pictures.get(key)!, x, y);
  };
}
