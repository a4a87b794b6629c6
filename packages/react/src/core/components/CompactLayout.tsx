import type { ReactElement } from 'react';
import { useGameView } from '../hooks/context.ts';
import { Board } from './Board.tsx';
import { Overlay } from './Overlay.tsx';
import { classNames, type LayoutProps } from './part.ts';
import { PauseButton } from './PauseButton.tsx';
import { HoldPreview, NextPreview } from './Previews.tsx';
import { StatsPanel } from './StatsPanel.tsx';
import { TouchPad } from './TouchPad.tsx';

export function CompactLayout({ header, addons }: LayoutProps): ReactElement {
  const ended = useGameView().screen === 'over';

  return (
    <div className="kostky-card">
      <div className={classNames('kostky-face', ended && 'kostky-ended')}>
        <div className="kostky-header">{header}</div>
        <div className="kostky-bar">
          <StatsPanel variant="compact" />
          <PauseButton small />
        </div>
        <div className="kostky-well">
          <Board>{!ended && <Overlay />}</Board>
        </div>
        <div className="kostky-rail">
          <HoldPreview />
          <NextPreview />
        </div>
        <TouchPad variant="compact" />
        {ended && <Overlay variant="compact" />}
      </div>
      <div className="kostky-row">{addons}</div>
    </div>
  );
}
