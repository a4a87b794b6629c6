import type { ReactElement } from 'react';
import type { PieceType } from '../../../engine.ts';
import { cellsOf } from './cells.ts';

/** Two bags. */
const MOST_SHOWN = 14;

function PieceIcon({ type }: { type: PieceType }): ReactElement {
  const cells = cellsOf({ type, rotation: 0, x: 0, y: 0 });
  const width = Math.max(...cells.map(({ x }) => x)) + 1;
  return (
    <svg
      className={`kostky-piece-icon kostky-is-${type.toLowerCase()}`}
      viewBox={`${width / 2 - 2} ${type === 'I' ? 0.5 : 0} 4 2`}
      role="img"
      aria-label={type}
    >
      {cells.map(({ x, y }) => (
        <rect key={`${x} ${y}`} x={x + 0.05} y={y + 0.05} width={0.9} height={0.9} rx={0.18} />
      ))}
    </svg>
  );
}

export function PieceRow({ label, types }: { label: string; types: string }): ReactElement {
  return (
    <div className="kostky-piece-row">
      <span className="kostky-label">{label}</span>
      {[...types.slice(0, MOST_SHOWN)].map((type, index) => (
        <PieceIcon key={index} type={type as PieceType} />
      ))}
      {types.length > MOST_SHOWN && <span className="kostky-note">{`+${types.length - MOST_SHOWN}`}</span>}
    </div>
  );
}
