import type { ReactElement } from 'react';
import { useTetrisMessages } from '../messages/use-messages.ts';
import { useGame } from '../store/context.ts';
import { useTetrisState } from '../store/hooks.ts';
import { Button } from './Button.tsx';

/** The small button that stays in sight on a phone. */
export function PauseButton(): ReactElement {
  const { store } = useGame('<Tetris>');
  const { t } = useTetrisMessages();
  const live = useTetrisState(({ status }, { driver }) => status === 'playing' && driver === 'player');
  return (
    <Button
      kind="kostky-pause"
      icon={live ? 'pause' : 'start'}
      aria-label={t(live ? 'pause' : 'startPause')}
      onClick={store.toggle}
    />
  );
}
