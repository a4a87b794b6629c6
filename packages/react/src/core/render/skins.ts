import type { Fill, Palette } from '../dom/palette.ts';
import type { SkinName } from '../preferences/preferences.ts';

/** One cell for a skin to paint. */
export interface SkinCell {
  /** The piece's letter, or `'G'` for garbage. */
  type: Fill;
  /** Whether it shows where the piece will land. */
  ghost: boolean;
  /** In whole pixels of the screen, so that whole coordinates give sharp edges. */
  width: number;
  height: number;
  /** Within a pixel of the width, and the same for a whole board, so that lines measured by it come out alike. */
  size: number;
  /** The theme's colour for this type. */
  color: string;
  colors: Palette;
}

/** Paints the cells of the board, the ghost and the previews. */
export interface Skin {
  /** Paints one cell from `0, 0`. The picture is kept, so this runs once for each type and size. */
  paint: (context: CanvasRenderingContext2D, cell: SkinCell) => void;
  /** For a skin that loads something: calls `repaint` when it has more to show. Returns the cleanup. */
  subscribe?: (repaint: () => void) => () => void;
}

/** Traces the cell, less the gap to its neighbours and `inset` more. */
function traceCell(context: CanvasRenderingContext2D, { width, height, size }: SkinCell, inset = 0): void {
  const edge = Math.ceil(size / 36) + inset;
  context.beginPath();
  context.roundRect(edge, edge, width - 2 * edge, height - 2 * edge, width * 0.14);
}

/** A line round the cell, and a wash of the same colour inside it. */
export function paintOutline(
  context: CanvasRenderingContext2D,
  cell: SkinCell,
  wash: number,
  thickness = 0.075,
): void {
  context.lineWidth = Math.max(1, Math.round(cell.size * thickness));
  context.fillStyle = context.strokeStyle = cell.color;
  traceCell(context, cell, context.lineWidth / 2);
  context.stroke();
  context.globalAlpha = wash;
  context.fill();
}

/** The default: rounded cells with a soft sheen. */
export const smoothSkin: Skin = {
  paint(context, cell) {
    if (cell.ghost) return paintOutline(context, cell, 0.14);
    const sheen = context.createLinearGradient(0, 0, 0, cell.height);
    sheen.addColorStop(0, '#fff5');
    sheen.addColorStop(0.3, '#fff1');
    sheen.addColorStop(1, '#0002');
    traceCell(context, cell);
    for (const style of [cell.color, sheen]) {
      context.fillStyle = style;
      context.fill();
    }
  },
};

/** Square cells with a hard bevel, as on an old console. */
export const pixelSkin: Skin = {
  paint(context, { ghost, width, height, size, color }) {
    const dot = Math.max(1, Math.floor(size / 8));
    const box = (style: string, left: number, top: number, right: number, bottom: number): void => {
      context.fillStyle = style;
      context.fillRect(left * dot, top * dot, width - (left + right) * dot, height - (top + bottom) * dot);
    };
    box(color, 0, 0, 0, 0);
    if (ghost) return context.clearRect(dot, dot, width - 2 * dot, height - 2 * dot);
    box('#0007', 0, 0, 0, 0);
    box(color, 0, 0, 1, 1);
    box('#fff7', 0, 0, 1, 1);
    box(color, 1, 1, 1, 1);
    context.fillStyle = '#fffc';
    context.fillRect(2 * dot, 2 * dot, dot, dot);
  },
};

/** Glowing tubes. */
export const neonSkin: Skin = {
  paint(context, cell) {
    if (cell.ghost) {
      context.setLineDash([cell.width / 6]);
      return paintOutline(context, cell, 0);
    }
    context.shadowColor = cell.color;
    context.shadowBlur = cell.width / 3;
    paintOutline(context, cell, 0.25, 0.11);
  },
};

/** Plain colour with no gaps, so that a piece reads as one shape. */
export const flatSkin: Skin = {
  paint(context, { ghost, width, height, size, color }) {
    context.fillStyle = context.strokeStyle = color;
    context.lineWidth = 2 * Math.ceil(size / 24);
    if (ghost) context.strokeRect(0, 0, width, height);
    context.globalAlpha = ghost ? 0.2 : 1;
    context.fillRect(0, 0, width, height);
  },
};

export const SKINS: Record<SkinName, Skin> = {
  smooth: smoothSkin,
  pixel: pixelSkin,
  neon: neonSkin,
  flat: flatSkin,
};
