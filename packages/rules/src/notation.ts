import { HEIGHT, letterAt, WIDTH } from './board.ts';
import { refuse } from './result.ts';
import type { Game } from './state.ts';
import type { GameState, Result } from './types.ts';

/** Cells as people type them, in clean notation and with no space. Editors turn three dots into an ellipsis. */
export const cleanCells = (text: string): string =>
  text
    .replace(/[\s\p{Cf}]/gu, '')
    .replace(/…/g, '...')
    .replace(/_/g, '.')
    .replace(/[x#]/gi, 'G')
    .replace(/[a-z]/g, (letter) => letter.toUpperCase());

/**
 * Reads board notation: a line a row, with `.` for an empty cell, a piece's letter, or `G` for garbage.
 * Lower case, `_`, `X`, `#`, spaces and blank lines around the board are fine too.
 * Gives the rows in clean notation, from the top, or the reason `notBoard`, `badRow` or `tooManyRows`.
 */
export function parseBoard(text: string): Result<string[]> {
  if (typeof text !== 'string' || text.length > 10_000) {
    return refuse('notBoard', 'A board must be text of at most 10000 characters.');
  }
  const rows: string[] = [];
  for (const [index, line] of text
    .trimEnd()
    .split(/\r*\n|\r/)
    .entries()) {
    const row = cleanCells(line);
    if (!row && !rows.length) continue;
    if (!/^[.IJLOSTZG]{10}$/.test(row)) {
      return refuse(
        'badRow',
        `Line ${index + 1} must be 10 of .IJLOSTZG, not "${line.trim().slice(0, 40)}".`,
      );
    }
    rows.push(row);
  }
  if (rows.length > HEIGHT) return refuse('tooManyRows', 'A board must be at most 20 rows.');
  return { ok: true, value: rows };
}

/** The 20 visible rows of locked cells in board notation, joined by `'\n'`. */
export function formatBoard(state: GameState): string {
  const { board } = (state as Game).position;
  const formatRow = (y: number): string =>
    Array.from({ length: WIDTH }, (_, x) => letterAt(board, x, y) ?? '.').join('');
  return Array.from({ length: HEIGHT }, (_, y) => formatRow(y)).join('\n');
}
