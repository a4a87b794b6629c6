import type { ReactElement } from 'react';
import { useTetrisControls, useTetrisMessages } from '../../../core.ts';
import { IconButton } from '../../../core/components/Button.tsx';
import { PAUSE_ICON } from '../../../core/components/icons.ts';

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
