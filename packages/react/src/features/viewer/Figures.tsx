import type { ReactElement } from 'react';
import { useTetrisMessages, useTetrisState } from '../../core.ts';
import { VIEWER_WORDS } from './words.ts';

const NAMES = ['score', 'level', 'lines', 'pieces'] as const;

function Figure({ name }: { name: (typeof NAMES)[number] }): ReactElement {
  const { t, formatNumber } = useTetrisMessages(VIEWER_WORDS);
  const value = useTetrisState((state) => state[name]);

  return (
    <div className="kostky-tile">
      <div className="kostky-label">{t(name === 'pieces' ? 'replay.pieces' : name)}</div>
      <div className="kostky-figure" data-stat={name} translate="no">
        {formatNumber(value)}
      </div>
    </div>
  );
}

/** The figures at the instant on show. */
export function Figures(): ReactElement {
  return (
    <div className="kostky-viewer-figures">
      {NAMES.map((name) => (
        <Figure key={name} name={name} />
      ))}
    </div>
  );
}
