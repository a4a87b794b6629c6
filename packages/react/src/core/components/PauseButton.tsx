import type { ReactElement } from 'react';
import { useGameView } from '../hooks/context.ts';
import { Button } from './Button.tsx';

/** Pauses the player's game while it runs, and otherwise starts or resumes it. `small` shows only an icon. */
export function PauseButton({ small }: { small?: boolean }): ReactElement {
  const { controls, t, screen } = useGameView();
  const command = screen === 'playing' || screen === 'countdown' ? 'pause' : 'start';
  return small ? (
    <Button
      kind="kostky-pause"
      icon={command}
      aria-label={t(command === 'pause' ? command : 'startPause')}
      onClick={controls[command]}
    />
  ) : (
    <Button kind="kostky-primary" onClick={controls[command]}>
      {t('startPause')}
    </Button>
  );
}
