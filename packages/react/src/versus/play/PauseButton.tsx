import type { ReactElement } from 'react';
import { IconButton } from '../../addons/Button.tsx';
import { useTetrisControls, useTetrisMessages } from '../../core.ts';

export function PauseButton(): ReactElement {
  const { t } = useTetrisMessages();
  const { pause, focus } = useTetrisControls();
  return (
    <IconButton
      icon="M8 5v14M16 5v14"
      label={t('pause')}
      onClick={() => {
        // The button goes with the pause.
        focus();
        pause();
      }}
    />
  );
}
