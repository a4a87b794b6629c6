import type { PieceType, Setup } from '../../../engine.ts';
import type { FumenPage } from '../../../fumen.ts';
import { ROWS } from '../../../shared/game/stack.ts';
import { cellsOf, EMPTY_ROW, withCells } from '../parts/cells.ts';

/** A page as it is shown and edited. */
export interface Position {
  /** In clean notation: 20, or up to 23 for a page that has topped out. */
  rows: readonly string[];
  queue: string;
  hold: PieceType | '';
  comment: string;
  /** The page as it was opened, with its piece apart, until more than its comment is edited. */
  opened?: FumenPage | undefined;
}

/** As many pieces as a game's setup takes. */
export const MAX_QUEUE = 1000;

export const isFull = (row: string): boolean => !row.includes('.');

/** Adds empty rows on top, until there are at least `height`. */
export const padRows = (rows: readonly string[], height = ROWS): string[] => [
  ...Array<string>(Math.max(0, height - rows.length)).fill(EMPTY_ROW),
  ...rows,
];

export function rowsWithPiece({ setup, piece }: Omit<FumenPage, 'comment'>): string[] {
  const cells = piece ? cellsOf(piece) : [];
  const height = Math.max(ROWS, ...cells.map(({ y }) => ROWS - y));
  const rows = padRows(setup.board?.split('\n') ?? [], height);
  const shifted = cells.map(({ x, y }) => ({ x, y: y + rows.length - ROWS }));
  return piece ? withCells(rows, shifted, piece.type) : rows;
}

/** A page's own piece becomes a part of the board, unless it is a quiz's and still to be played. */
export function positionOf(page: FumenPage): Position {
  const { setup, comment } = page;
  const { queue = '', hold = '' } = setup;
  return { rows: rowsWithPiece(queue || hold ? { setup } : page), queue, hold, comment, opened: page };
}

export const withoutSky = (rows: readonly string[]): string[] =>
  rows.filter((_, y) => rows.slice(0, y + 1).some((row) => row !== EMPTY_ROW));

/** Whether it fits the game's board, once its full rows are gone. */
export const isPlayable = ({ rows }: Position): boolean =>
  withoutSky(rows).filter((row) => !isFull(row)).length <= ROWS;

export const setupOf = ({ rows, queue, hold }: Position): Setup => ({
  board: withoutSky(rows).join('\n'),
  queue,
  ...(hold && { hold }),
});
