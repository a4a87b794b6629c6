import type { ReactElement } from 'react';
import { useGameView } from '../hooks/context.ts';
import { Button } from './Button.tsx';
import { PAUSE_ICON, PLAY_ICON } from './icons.ts';

/** Pauses the player's game while it runs, and otherwise starts or resumes it. `small` shows only an icon. */
export function PauseButton({ small }: { small?: boolean }): ReactElement {
  const { controls, t, screen } = useGameView();
  const command = screen === 'playing' || screen === 'countdown' ? 'pause' : 'start';
  return small ? (
    <Button
      className="kostky-pause"
      icon={command === 'pause' ? PAUSE_ICON : PLAY_ICON}
      aria-label={t(command === 'pause' ? command : 'startPause')}
      onClick={controls[command]}
    />
  ) : (
    <Button className="kostky-primary" onClick={controls[command]}>
      {t('startPause')}
    </Button>
  );
}
