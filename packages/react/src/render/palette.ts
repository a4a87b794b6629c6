import type { PieceType } from '@kostky/engine';
import { windowOf } from '../store/undo.ts';

export type Fill = PieceType | 'G';

/** Colours of the current theme, ready for a canvas: each piece, `G` for garbage, and the board's own. */
export type Palette = Record<Fill | 'board' | 'grid' | 'text' | 'accent', string>;

export const COLOR_NAMES = [...'IJLOSTZG', 'board', 'grid', 'text', 'accent'] as (keyof Palette)[];

export interface Look {
  colors: Palette;
  ghosts: Palette;
  font: string;
  /** The system forces its own colours, so only patterns can tell the pieces apart. */
  forced: boolean;
}

/** A canvas knows no `var()` or `light-dark()`, so each colour is read from an element that has it. */
export function readLook(probe: Element): Look {
  const view = windowOf(probe);
  const look = {
    colors: {},
    ghosts: {},
    font: view.getComputedStyle(probe).fontFamily,
    forced: view.matchMedia('(forced-colors: active)').matches,
  } as Look;
  COLOR_NAMES.forEach((name, index) => {
    const style = view.getComputedStyle(probe.children[index]!);
    look.colors[name] = style.color;
    look.ghosts[name] = style.outlineColor;
  });
  return look;
}
