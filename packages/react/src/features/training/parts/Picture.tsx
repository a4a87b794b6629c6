import { memo, type ReactElement, type ReactNode } from 'react';
import { useTetrisPreferences } from '../../../core.ts';
import type { Cell } from '../../../engine.ts';

const FILLS = [...'IJLOSTZG'];

const cellsWith = (rows: string[], fill: string): Cell[] =>
  rows.flatMap((row, y) => [...row].flatMap((letter, x) => (letter === fill ? { x, y } : [])));

/** The stroke rounds each square, and brings it to its full size. */
const squares = (cells: Cell[], height: number): string =>
  cells.map(({ x, y }) => `M${x}.18 ${y}.18h.64v${height}h-.64z`).join('');

const Cells = memo(function Cells({ board }: { board: string }): ReactNode {
  const { patterns } = useTetrisPreferences().preferences;
  const rows = board.split('\n');
  return FILLS.filter((fill) => board.includes(fill)).map((fill) => {
    const cells = cellsWith(rows, fill);
    return (
      <g key={fill} className={`kostky-is-${fill.toLowerCase()}`}>
        <path d={squares(cells, 0.64)} />
        <path className="kostky-sheen" d={squares(cells, 0.14)} />
        {patterns &&
          fill !== 'G' &&
          cells.map(({ x, y }) => (
            <text key={`${x} ${y}`} x={x + 0.5} y={y + 0.72}>
              {fill}
            </text>
          ))}
      </g>
    );
  });
});

interface PictureProps {
  /** In clean notation, from the top. */
  rows: readonly string[];
  /** Without one it is only decoration. */
  label?: string;
  /** Drawn on top. One unit is one cell. */
  children?: ReactNode;
}

/** A static picture of a board. It renders on a server, and prints. */
export function Picture({ rows, label, children }: PictureProps): ReactElement {
  const [width, height] = [rows[0]!.length, rows.length];
  const lines = [
    ...Array.from({ length: width - 1 }, (_, x) => `M${x + 1} 0V${height}`),
    ...Array.from({ length: height - 1 }, (_, y) => `M0 ${y + 1}H${width}`),
  ];
  return (
    <svg
      className="kostky-still"
      viewBox={`0 0 ${width} ${height}`}
      {...(label ? { role: 'img', 'aria-label': label } : { 'aria-hidden': true })}
    >
      <path className="kostky-lines" d={lines.join('')} />
      <Cells board={rows.join('\n')} />
      {children}
    </svg>
  );
}
