import type { PieceType, Setup } from '../../engine.ts';
import type { FumenPage } from '../../fumen.ts';
import { cellsOf, EMPTY_ROW, rowsOf, withCells } from '../parts/cells.ts';

/** A page as it is shown and edited. */
export interface Position {
  /** All 20, in clean notation. */
  rows: readonly string[];
  queue: string;
  hold: PieceType | '';
  comment: string;
}

export const isFull = (row: string): boolean => !row.includes('.');

export const rowsWithPiece = ({ setup, piece }: FumenPage): string[] =>
  piece ? withCells(rowsOf(setup.board), cellsOf(piece), piece.type) : rowsOf(setup.board);

/** A page's own piece becomes a part of the board, unless it is a quiz's and still to be played. */
export function positionOf(page: FumenPage): Position {
  const { board, queue = '', hold = '' } = page.setup;
  return { rows: queue || hold ? rowsOf(board) : rowsWithPiece(page), queue, hold, comment: page.comment };
}

export const withoutSky = (rows: readonly string[]): string[] =>
  rows.filter((_, y) => rows.slice(0, y + 1).some((row) => row !== EMPTY_ROW));

export const setupOf = ({ rows, queue, hold }: Position): Setup => ({
  board: withoutSky(rows).join('\n'),
  queue,
  ...(hold && { hold }),
});
