import type { PieceType } from '@kostky/rules';

export type Fill = PieceType | 'G';

/** Colours of the current theme, ready for a canvas: each piece, `G` for garbage, and the board's own. */
export type Palette = Record<Fill | 'board' | 'text' | 'highlight', string>;

export const COLOR_NAMES = [...'IJLOSTZG', 'board', 'text', 'highlight'] as (keyof Palette)[];
