import { modeOf } from '@kostky/rules/internal';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { useGameView } from '../hooks/context.ts';
import { Board } from './Board.tsx';
import { Button } from './Button.tsx';
import { KeyList } from './KeyList.tsx';
import { Overlay } from './Overlay.tsx';
import { classNames, type LayoutProps } from './part.ts';
import { PauseButton } from './PauseButton.tsx';
import { HoldPreview, NextPreview } from './Previews.tsx';
import { StatsPanel } from './StatsPanel.tsx';
import { Text } from './Text.tsx';
import { TouchPad } from './TouchPad.tsx';

export function FullLayout({ header, addons }: LayoutProps): ReactElement {
  const { store, controls, t, rules, options } = useGameView();
  const { levelBy, levelEvery, previews, hold } = rules;
  const speedsUp = useStore(store.slow, ({ game }) => modeOf(game).risingLevel) && options.gravity;
  const pace = t(levelBy === 'lines' ? 'tipLines' : 'tipScore', { count: levelEvery });

  return (
    <div className="kostky-full">
      <div className="kostky-screen">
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
          <div className={classNames('kostky-rail', (previews > 1 || hold) && 'kostky-more')}>
            <StatsPanel />
            <HoldPreview />
            <NextPreview />
          </div>
          <PauseButton small />
        </div>
      </div>
      <div className="kostky-rest">
        <div className="kostky-note">
          <Text>{speedsUp ? `${t('tip')} ${pace}` : t('tip')}</Text>
        </div>
        <KeyList />
        <div className="kostky-row">{addons}</div>
        <div className="kostky-row">
          <PauseButton />
          <Button onClick={controls.restart}>{t('restart')}</Button>
        </div>
      </div>
    </div>
  );
}
