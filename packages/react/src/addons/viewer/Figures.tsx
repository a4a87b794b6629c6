import type { ReactElement } from 'react';
import { useTetrisMessages, useTetrisState } from '../../core.ts';
import type { Room } from './use-room.ts';
import { VIEWER_WORDS } from './words.ts';

const NAMES = ['score', 'level', 'lines', 'pieces'] as const;
const COLUMNS = { narrow: '1fr 1fr', low: '2fr 1fr 1fr 1fr', ample: '1fr 1fr 1fr' };

interface FigureProps {
  name: (typeof NAMES)[number];
  room: Room;
}

function Figure({ name, room }: FigureProps): ReactElement {
  const { t, formatNumber } = useTetrisMessages(VIEWER_WORDS);
  const value = useTetrisState((state) => state[name]);
  const wide = room === 'ample';
  const leads = name === 'score' && room !== 'low';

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
export function Figures({ room }: { room: Room }): ReactElement {
  return (
    <div
      style={{
        gridArea: 'figures',
        display: 'grid',
        gridTemplateColumns: COLUMNS[room],
        gap: room === 'narrow' ? 5 : 8,
        lineHeight: 1.2,
      }}
    >
      {NAMES.slice(0, room === 'narrow' ? 3 : 4).map((name) => (
        <Figure key={name} name={name} room={room} />
      ))}
    </div>
  );
}
