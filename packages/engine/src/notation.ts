import { HEIGHT, letterAt, WIDTH } from './board.ts';
import { refuse } from './result.ts';
import { open } from './state.ts';
import type { GameState, Result } from './types.ts';

const MAX_LENGTH = 10_000;

/**
 * Reads board notation: a line a row, with `.` for an empty cell, a piece's letter, or `G` for garbage.
 * Lower case, `_`, `X`, `#`, spaces and blank lines around the board are fine too.
 * Gives the rows in clean notation, from the top, or the reason `notText`, `tooLong`, `badCell`, `badWidth`
 * or `tooManyRows`.
 */
export function parseBoard(text: string): Result<string[]> {
  if (typeof text !== 'string') return refuse('notText', 'A board must be text.');
  if (text.length > MAX_LENGTH) return refuse('tooLong', `A board has at most ${MAX_LENGTH} characters.`);
  const rows: string[] = [];
  for (const [index, line] of text
    .trimEnd()
    .split(/\r*\n|\r/)
    .entries()) {
    // Editors turn three dots into an ellipsis.
    const row = line.replace(/[\s\p{Cf}]/gu, '').replace(/…/g, '...');
    if (!row && !rows.length) continue;
    const stray = /[^ijlostzgx#._IJLOSTZGX]/u.exec(row);
    if (stray) return refuse('badCell', `Line ${index + 1} has "${stray[0]}"; use . I J L O S T Z or G.`);
    if (row.length !== WIDTH)
      return refuse('badWidth', `Line ${index + 1} has ${row.length} cells, not ${WIDTH}.`);
    rows.push(row.toUpperCase().replace(/_/g, '.').replace(/[X#]/g, 'G'));
  }
  if (rows.length > HEIGHT) return refuse('tooManyRows', `A board has at most ${HEIGHT} rows.`);
  return { ok: true, value: rows };
}

/** The 20 visible rows of locked cells in board notation, joined by `'\n'`. */
export function formatBoard(state: GameState): string {
  const { board } = open(state).round;
  const formatRow = (y: number): string =>
    Array.from({ length: WIDTH }, (_, x) => letterAt(board, x, y) ?? '.').join('');
  return Array.from({ length: HEIGHT }, (_, y) => formatRow(y)).join('\n');
}
