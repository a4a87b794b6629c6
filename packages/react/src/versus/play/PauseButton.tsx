import type { ReactElement } from 'react';
import { IconButton } from '../../addons/Button.tsx';
import { PAUSE_ICON } from '../../addons/icons.ts';
import { useTetrisControls, useTetrisMessages } from '../../core.ts';

export function PauseButton(): ReactElement {
  const { t } = useTetrisMessages();
  const { pause, focus } = useTetrisControls();
  return (
    <IconButton
      icon={PAUSE_ICON}
      label={t('pause')}
      onClick={() => {
        // The button goes with the pause.
        focus();
        pause();
      }}
    />
  );
}
