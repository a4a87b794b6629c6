import type { ReactElement } from 'react';
import type { PuzzleData } from '../trainer/position.ts';

const HEIGHT = 8.4;
const PIECES: Record<string, string[]> = {
  I: ['....', 'IIII'],
  J: ['J..', 'JJJ'],
  L: ['..L', 'LLL'],
  O: ['OO', 'OO'],
  S: ['.SS', 'SS.'],
  T: ['.T.', 'TTT'],
  Z: ['ZZ.', '.ZZ'],
};

/** One path for each colour of `rows`, with cells of `size` from `top` down. */
function Cells({ rows, top, size }: { rows: string[]; top: number; size: number }): ReactElement {
  const cellsOf = (letter: string): string =>
    rows
      .flatMap((row, y) =>
        [...row].map((cell, x) => (cell === letter ? `M${x}.06 ${y}.06h.88v.88h-.88z` : '')),
      )
      .join('');
  return (
    <g transform={`translate(0 ${top}) scale(${size})`}>
      {[...new Set(rows.join('').match(/\w/g))].map((letter) => (
        <path key={letter} className={`kostky-is-${letter.toLowerCase()}`} d={cellsOf(letter)} />
      ))}
    </g>
  );
}

/** A puzzle in small: its queue over its board, or over the shape to build. */
export function Picture({ board = '', goal, queue }: PuzzleData): ReactElement {
  const rows = (goal.type === 'shape' ? goal.shape : board).match(/\S+/g) ?? [];
  const pieces = [0, 1].map((y) => [...queue].map((type) => PIECES[type]![y]).join('.'));

  return (
    <svg className="kostky-thumbnail" viewBox={`0 0 10 ${HEIGHT}`} aria-hidden>
      <Cells rows={pieces} top={0} size={Math.min(0.55, 10 / pieces[0]!.length)} />
      <Cells rows={rows} top={HEIGHT - rows.length} size={1} />
    </svg>
  );
}
