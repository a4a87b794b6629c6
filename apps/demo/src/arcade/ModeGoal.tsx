import { useTetrisAddon, useTetrisState } from 'kostky';
import { gameOptions } from 'kostky/engine';
import { useEffect, type ReactElement } from 'react';
import { useSite } from '../site/Site.tsx';

function Goal(): ReactElement | null {
  const { words } = useSite();
  const mode = useTetrisState((state) => state.status === 'ready' && gameOptions(state).mode);
  if (!mode) return null;
  return (
    <p className="goal">
      <strong>{words.modes[mode].name}</strong>
      <span>{words.modes[mode].goal}</span>
    </p>
  );
}

/** Adds the mode's goal to the overlay before a game. */
export function ModeGoal(): null {
  const addon = useTetrisAddon();
  useEffect(() => addon.addToOverlay(<Goal />), [addon]);
  return null;
}
