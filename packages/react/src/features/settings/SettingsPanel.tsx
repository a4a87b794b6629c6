import { useState, type ReactElement } from 'react';
import { useTetrisAddon, useTetrisMessages } from '../../core.ts';
import { AddonButton } from '../../shared/controls/AddonButton.tsx';
import { Dialog } from '../../shared/controls/Dialog.tsx';
import { SettingsForm } from './SettingsForm.tsx';
import { WORDS } from './words.ts';

/** The props of `SettingsPanel`. */
export interface SettingsPanelProps {
  /**
   * Shows the volume. Turn it off in a game that has no `<Sound>`.
   * @default true
   */
  volume?: boolean;
  /**
   * Shows a second volume, for the music. Turn it off with `<Sound music={false}>`.
   * @default true
   */
  music?: boolean;
  /** Called when the player resets the settings, for a site that keeps some of them itself, such as the theme. */
  onReset?: () => void;
}

/** A button that pauses the game and opens the player's settings: look, sound, handling, keys and pad. */
export function SettingsPanel({ volume = true, music = true, onReset }: SettingsPanelProps): ReactElement {
  useTetrisAddon('<SettingsPanel>');
  const { t } = useTetrisMessages(WORDS);
  const [open, setOpen] = useState(false);

  return (
    <>
      <AddonButton
        icon="M3 7h9M18 7h3M3 17h3M12 17h9M12 7a3 3 0 1 0 6 0 3 3 0 1 0-6 0M6 17a3 3 0 1 0 6 0 3 3 0 1 0-6 0"
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        {t('settings.title')}
      </AddonButton>
      {open && (
        <Dialog title={t('settings.title')} wide onClose={() => setOpen(false)}>
          <SettingsForm {...{ volume, music, onReset }} />
        </Dialog>
      )}
    </>
  );
}
