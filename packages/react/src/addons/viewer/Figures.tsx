import type { ReactElement } from 'react';
import { useTetrisMessages, useTetrisState } from '../../core.ts';
import { VIEWER_WORDS } from './words.ts';

const NAMES = ['score', 'level', 'lines', 'pieces'] as const;

interface FigureProps {
  name: (typeof NAMES)[number];
  wide: boolean;
}

function Figure({ name, wide }: FigureProps): ReactElement {
  const { t, formatNumber } = useTetrisMessages(VIEWER_WORDS);
  const value = useTetrisState((state) => state[name]);
  const leads = name === 'score';

  return (
    <div
      className="kostky-tile"
      style={{ gridColumn: leads ? '1 / -1' : undefined, padding: wide ? '7px 12px' : '4px 7px' }}
    >
      <div className="kostky-label" style={{ fontSize: wide ? 11 : 10 }}>
        {t(name === 'pieces' ? 'replay.pieces' : name)}
      </div>
      <div className="kostky-figure" data-stat={name} style={{ fontSize: wide ? (leads ? 30 : 20) : 16 }}>
        {formatNumber(value)}
      </div>
    </div>
  );
}

/** The figures at the instant on show. */
export function Figures({ wide }: { wide: boolean }): ReactElement {
  return (
    <div
      style={{
        gridArea: 'figures',
        display: 'grid',
        gridTemplateColumns: `repeat(${wide ? 3 : 2}, 1fr)`,
        gap: wide ? 8 : 5,
        lineHeight: 1.2,
      }}
    >
      {NAMES.slice(0, wide ? 4 : 3).map((name) => (
        <Figure key={name} name={name} wide={wide} />
      ))}
    </div>
  );
}
