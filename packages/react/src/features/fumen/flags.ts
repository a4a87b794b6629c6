// A fumen stores only how a page differs from what the flags of the page before it lead to.
import { WIDTH } from '@kostky/rules/internal';
import type { Mino } from 'tetris-fumen';
import { FUMEN_HEIGHT } from './page.ts';

/** What happens between a page and the next. */
export interface Step {
  flags: { lock: boolean; mirror?: boolean; rise?: boolean };
  /** The row that rises from under the floor. */
  garbage?: string;
}

const EMPTY_ROW = '.'.repeat(WIDTH);

/** All the cells of a fumen's field, from the top. */
export const cellsOfRows = (rows: readonly string[]): string =>
  rows.join('').padStart(FUMEN_HEIGHT * WIDTH, '.');

const rowsOfCells = (cells: string): string[] => cells.match(/.{10}/g)!;
const mirror = (cells: string): string =>
  cellsOfRows(rowsOfCells(cells).map((row) => [...row].reverse().join('')));

function lock(cells: string, piece: Mino | undefined): string {
  const filled = [...cells];
  for (const { x, y } of piece?.positions() ?? []) filled[(FUMEN_HEIGHT - 1 - y) * WIDTH + x] = piece!.type;
  return cellsOfRows(rowsOfCells(filled.join('')).filter((row) => row.includes('.')));
}

/** Finds the flags that lead to the next page, so that a fumen is as short when saved as when it was opened. */
export function stepBetween(cells: string, piece: Mino | undefined, next: string | undefined): Step {
  const usual = { flags: { lock: true } };
  const locked = lock(cells, piece);
  if (next === undefined || next === locked) return usual;
  if (next === cells) return { flags: { lock: false } };
  const mirrored = mirror(next);
  if (mirrored === locked) return { flags: { lock: true, mirror: true } };
  const rest = locked.slice(WIDTH);
  // Any row on its own would pass for one that rose into an empty field.
  const risen = rest.replaceAll(EMPTY_ROW, '') && [next, mirrored].find((each) => each.startsWith(rest));
  return risen
    ? { flags: { lock: true, rise: true, mirror: risen !== next }, garbage: risen.slice(-WIDTH) }
    : usual;
}
