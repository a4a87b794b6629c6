import type { ReactElement } from 'react';
import { useScene } from '../store/context.ts';
import { Button } from './Button.tsx';

/** Pauses the player's game while it runs, and otherwise starts or resumes it. `small` shows only an icon. */
export function PauseButton({ small }: { small?: boolean }): ReactElement {
  const { store, t, screen } = useScene();
  const command = screen === 'playing' ? 'pause' : 'start';
  return small ? (
    <Button
      kind="kostky-pause"
      icon={command}
      aria-label={t(command === 'pause' ? command : 'startPause')}
      onClick={store.controls[command]}
    />
  ) : (
    <Button kind="kostky-primary" onClick={store.controls[command]}>
      {t('startPause')}
    </Button>
  );
}
