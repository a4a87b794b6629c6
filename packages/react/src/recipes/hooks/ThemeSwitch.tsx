import {
  Tetris,
  useTetrisPreferences,
  type Theme,
} from 'kostky';
import 'kostky/styles.css';
import type { ReactElement } from 'react';

function ThemeSwitch(): ReactElement {
  const { preferences, changes, setChanges } =
    useTetrisPreferences();
  const theme =
    preferences.theme === 'dark'
      ? 'light'
      : 'dark';
  return (
    <button
      className="kostky-button"
      onClick={() =>
        setChanges({ ...changes, theme })
      }
    >
      Switch to {theme}
    </button>
  );
}

export default function Game({
  theme,
}: {
  theme: Theme;
}): ReactElement {
  return (
    <Tetris
      layout="compact"
      locale="en"
      theme={theme}
      header={<ThemeSwitch />}
    />
  );
}
