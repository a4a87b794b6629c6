import { SettingsPanel, useTetrisPreferences } from 'kostky';
import { useEffect, type ReactElement } from 'react';
import { choose } from './look.ts';

/** The game's settings. The theme is the whole site's, so one that is chosen here is handed over and not kept. */
export function Settings(): ReactElement {
  const { changes, setChanges } = useTetrisPreferences();

  useEffect(() => {
    const { theme, ...others } = changes;
    if (!theme) return;
    choose('theme', theme);
    setChanges(others);
  }, [changes, setChanges]);

  return <SettingsPanel onReset={() => choose('theme', 'dark')} />;
}
