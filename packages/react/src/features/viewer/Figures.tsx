import type { ReactElement, ReactNode } from 'react';
import { useTetrisMessages } from '../../core.ts';
import { Count, Timer } from '../../core/components/figures.tsx';
import { VIEWER_WORDS } from './words.ts';

/** The figures at the instant on show, round the board as in the arena. */
export function Figures({ byTime }: { byTime: boolean }): ReactElement {
  const { t } = useTetrisMessages(VIEWER_WORDS);
  const figure = (label: string, value: ReactNode, decides = false): ReactElement => (
    <div className={decides ? 'kostky-deciding' : undefined}>
      <div className="kostky-label">{label}</div>
      {value}
    </div>
  );

  return (
    <div className="kostky-flanks">
      <div>
        {figure(t('replay.pieces'), <Count name="pieces" />)}
        {figure(t('score'), <Count name="score" />, !byTime)}
        {byTime && figure(t('time'), <Timer precise />, true)}
      </div>
      <div>
        {figure(t('level'), <Count name="level" />)}
        {figure(t('lines'), <Count name="lines" />)}
      </div>
    </div>
  );
}
