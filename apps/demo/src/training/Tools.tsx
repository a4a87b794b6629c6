import { GamepadInput, Saves, Sound, type TetrisProps } from 'kostky';
import type { ReactElement } from 'react';
import { MenuButton } from '../site/MenuButton.tsx';
import { Settings } from '../site/Settings.tsx';
import { useSite } from '../site/Site.tsx';
import { useTrainingWords } from './words.ts';

export interface DrillProps {
  /** Leads back to the menu. */
  onLeave: () => void;
}

/** The props that every drill's game takes from the site. */
export function useGameProps(): Pick<TetrisProps, 'locale' | 'theme' | 'keyScope'> {
  const { locale, theme } = useSite();
  return { locale, theme, keyScope: 'document' };
}

/** The add-ons of every drill. They share the arcade's preferences, and leave its saved game alone. */
export function Tools({ onLeave }: DrillProps): ReactElement {
  return (
    <>
      <MenuButton label={useTrainingWords().menu} onClick={onLeave} />
      <Settings />
      <Sound music={false} />
      <Saves storageKey="kostky-demo-arcade" game={false} />
      <GamepadInput />
    </>
  );
}
