import { useEffect, useRef, type ReactElement } from 'react';
import { useTetrisAddon, useTetrisControls, useTetrisMessages, useTetrisPreferences } from '../../core.ts';
import { AddonButton } from '../../shared/controls/AddonButton.tsx';
import { useRival } from '../../shared/game/rival.ts';
import { bindGameSound, type GameSound } from './game-sound.ts';
import { WORDS } from './words.ts';

const SOUND_ICON = 'M3 9v6h3l5 4V5L6 9zM15 9.5a4 4 0 0 1 0 5M18.5 6a9 9 0 0 1 0 12';
const SILENCE_ICON = 'M3 9v6h3l5 4V5L6 9zM16 9.5l5 5M21 9.5l-5 5';

/** The props of `Sound`. */
export interface SoundProps {
  /**
   * Plays the tune as well as the effects.
   * @default true
   */
  music?: boolean;
}

/** Synthesised effects and a tune for the player's game, with a button that mutes them. */
export function Sound({ music = true }: SoundProps): ReactElement {
  const addon = useTetrisAddon('<Sound>');
  const controls = useTetrisControls();
  const { t } = useTetrisMessages(WORDS);
  const { preferences, changes, setChanges } = useTetrisPreferences();
  const { muted, volume, musicVolume = volume } = preferences;
  const effects = muted ? 0 : volume;
  const tune = muted || !music ? 0 : musicVolume;
  const isOn = effects + tune > 0;
  const rival = useRival();
  const sound = useRef<GameSound | null>(null);

  useEffect(() => {
    sound.current = bindGameSound(addon, controls);
    return sound.current.unbind;
  }, [addon, controls]);

  useEffect(() => sound.current!.configure({ effects, music: tune }), [addon, effects, tune]);

  useEffect(() => rival?.onEvent((event, _, { driver }) => sound.current!.hearRival(event, driver)), [rival]);

  function toggle(): void {
    const next = { ...changes };
    if (isOn) next.muted = true;
    else delete next.muted;
    // Unmuting must be heard, also when the volume was turned right down.
    if (!isOn && next.volume === 0 && !(music && musicVolume)) delete next.volume;
    setChanges(next);
  }

  return (
    <AddonButton
      icon={isOn ? SOUND_ICON : SILENCE_ICON}
      aria-label={t(isOn ? 'sound.mute' : 'sound.unmute')}
      onClick={toggle}
    >
      {t('sound.label')}
    </AddonButton>
  );
}
