import { modeOf } from '@kostky/rules/internal';
import type { ReactElement, ReactNode } from 'react';
import { useScene } from '../store/context.ts';
import { Board } from './Board.tsx';
import { Button } from './Button.tsx';
import { KeyList } from './KeyList.tsx';
import { Overlay } from './Overlay.tsx';
import { PauseButton } from './PauseButton.tsx';
import { HoldPreview, NextPreview } from './Previews.tsx';
import { StatsPanel } from './StatsPanel.tsx';
import { TouchPad } from './TouchPad.tsx';

export interface LayoutProps {
  header: ReactNode;
  addons: ReactNode;
}

export function FullLayout({ header, addons }: LayoutProps): ReactElement {
  const { store, t, rules, options } = useScene();
  const { levelBy, levelEvery, previews, hold } = rules;
  const speedsUp = modeOf(store.runner.game).risingLevel && options.gravity;

  return (
    <div className="kostky-full">
      <div className="kostky-stage">
        <div className="kostky-play">
          <div className="kostky-header">{header}</div>
          <div className="kostky-well">
            <Board>
              <Overlay />
            </Board>
          </div>
          <TouchPad />
        </div>
        <div className={previews > 1 || hold ? 'kostky-rail kostky-more' : 'kostky-rail'}>
          <StatsPanel />
          <HoldPreview />
          <NextPreview />
        </div>
        <PauseButton small />
      </div>
      <div className="kostky-rest">
        <div className="kostky-note">
          {t('tip')} {speedsUp && t(levelBy === 'lines' ? 'tipLines' : 'tipScore', { count: levelEvery })}
        </div>
        <KeyList />
        <div className="kostky-row">{addons}</div>
        <div className="kostky-row">
          <PauseButton />
          <Button onClick={store.controls.restart}>{t('restart')}</Button>
        </div>
      </div>
    </div>
  );
}
