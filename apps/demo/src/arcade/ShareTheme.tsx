import { useTetrisPreferences } from 'kostky';
import { useEffect } from 'react';
import { useSite } from '../site/Site.tsx';

/** Makes a theme chosen in the game's settings the theme of the whole site. */
export function ShareTheme(): null {
  const chosen = useTetrisPreferences().changes.theme;
  const { theme, setLook } = useSite();
  useEffect(() => {
    if (chosen && chosen !== theme) setLook({ theme: chosen });
  });
  return null;
}
