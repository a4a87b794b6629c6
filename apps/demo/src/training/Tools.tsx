import { Effects, GamepadInput, Saves, Sound, type TetrisProps } from 'kostky';
import type { ReactElement } from 'react';
import { ARCADE_KEY } from '../site/games.ts';
import { MenuButton } from '../site/MenuButton.tsx';
import { Settings } from '../site/Settings.tsx';
import { useSite } from '../site/Site.tsx';

export interface DrillProps {
  /** Leads back to the menu. */
  onLeave: () => void;
}

/** The props that every drill's game takes from the site. */
export function useGameProps(): Pick<TetrisProps, 'locale' | 'theme' | 'messages' | 'keyScope'> {
  return { ...useSite().look, keyScope: 'document' };
}

/** The add-ons of every drill. They share the arcade's preferences, and leave its saved game alone. */
export function Tools({ onLeave }: DrillProps): ReactElement {
  return (
    <>
      <MenuButton label={useSite().words.drillMenu} onClick={onLeave} />
      <Settings />
      <Sound music={false} />
      <Effects />
      <Saves storageKey={ARCADE_KEY} game={false} />
      <GamepadInput />
    </>
  );
}
