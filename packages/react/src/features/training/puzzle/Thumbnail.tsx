import type { ReactElement } from 'react';
import type { PieceType } from '../../../engine.ts';
import { cellsOf, rowsOf } from '../parts/cells.ts';
import { Picture } from '../parts/Picture.tsx';
import type { PuzzleData } from '../trainer/position.ts';

const HEIGHT = 9;
/** The room for one piece of the queue, in its own cells. */
const PITCH = 4.4;

/** A puzzle in small: its queue over its board, or over the shape to build. */
export function Thumbnail({ board = '', goal, queue }: PuzzleData): ReactElement {
  const rows = (goal.type === 'shape' ? goal.shape : board).trim().replaceAll(' ', '');
  const pieces = [...queue] as PieceType[];

  return (
    <Picture rows={rowsOf(rows).slice(-HEIGHT)}>
      <g transform={`translate(0.4 0.4) scale(${Math.min(0.55, 9.4 / PITCH / pieces.length)})`}>
        {pieces.map((type, index) => (
          <path
            key={index}
            className={`kostky-is-${type.toLowerCase()}`}
            d={cellsOf({ type, rotation: 0, x: index * PITCH, y: 0 })
              .map(({ x, y }) => `M${x} ${y}h.7v.7h-.7z`)
              .join('')}
          />
        ))}
      </g>
    </Picture>
  );
}
