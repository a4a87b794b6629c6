import type { ReactElement } from 'react';
import { useGameView } from '../hooks/context.ts';
import { Board } from './Board.tsx';
import { Button } from './Button.tsx';
import { Feats } from './Feats.tsx';
import { RESTART_ICON } from './icons.ts';
import { KeyList } from './KeyList.tsx';
import { Overlay } from './Overlay.tsx';
import { classNames, type LayoutProps } from './part.ts';
import { PauseButton } from './PauseButton.tsx';
import { HoldPreview, NextPreview } from './Previews.tsx';
import { StatsPanel } from './StatsPanel.tsx';
import { TouchPad } from './TouchPad.tsx';

export function ArenaLayout({ header, addons }: LayoutProps): ReactElement {
  const { controls, t, rules } = useGameView();

  return (
    <div className="kostky-arena">
      <div className="kostky-header">{header}</div>
      <div className="kostky-pit">
        <div className={classNames('kostky-playfield', rules.hiddenRows && 'kostky-tall')}>
          <HoldPreview variant="arena" />
          <Feats variant="arena" />
          <Board variant="arena" />
          <NextPreview variant="arena" />
          <StatsPanel variant="arena" />
          <Overlay variant="arena" />
        </div>
      </div>
      <PauseButton small />
      <div className="kostky-row kostky-tools">
        <Button
          className="kostky-addon"
          icon={RESTART_ICON}
          data-control="restart"
          onClick={controls.restart}
        >
          {t('restart')}
        </Button>
        {addons}
      </div>
      <KeyList />
      <TouchPad variant="arena" />
    </div>
  );
}
