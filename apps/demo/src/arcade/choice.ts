import type { Mode } from 'kostky/engine';
import { useCallback, useEffect, useState } from 'react';
import { words } from '../words/cs.ts';

export const MODES = Object.keys(words.modes) as Mode[];
export const LEVELS = Array.from({ length: 20 }, (_, index) => index + 1);

export interface Choice {
  mode: Mode;
  startLevel: number;
}

export const DEFAULT_CHOICE: Choice = { mode: 'endless', startLevel: 1 };

/** The choice in the address, as in `?mode=sprint&level=5`; `null` if it has none. A bad value means the default. */
function readChoice(): Choice | null {
  const query = new URLSearchParams(location.search.toLowerCase());
  const mode = MODES.find((name) => name.toLowerCase() === query.get('mode')?.trim());
  const startLevel = LEVELS.find((level) => level === Number(query.get('level')));
  if (!mode && !startLevel) return null;
  return { mode: mode ?? DEFAULT_CHOICE.mode, startLevel: startLevel ?? DEFAULT_CHOICE.startLevel };
}

function addressOf(choice: Choice | null): URL {
  const url = new URL(location.href);
  for (const name of ['mode', 'level']) url.searchParams.delete(name);
  if (choice) url.searchParams.set('mode', choice.mode);
  if (choice) url.searchParams.set('level', String(choice.startLevel));
  return url;
}

interface Choosing {
  /** The last choice, which outlasts a visit to the menu; `null` while there has been none. */
  choice: Choice | null;
  /** Whether the arena shows, and not the menu. */
  isOpen: boolean;
  open: (choice: Choice) => void;
  /** Takes the choice of a game that was loaded, with no step in the history. */
  adopt: (choice: Choice) => void;
  close: () => void;
}

/** Keeps the choice in the address, so that Back leads from the arena to the menu. */
export function useChoice(): Choosing {
  const [state, setState] = useState(() => ({ choice: readChoice(), isOpen: readChoice() !== null }));

  const followAddress = useCallback(() => {
    const choice = readChoice();
    setState((before) => ({ choice: choice ?? before.choice, isOpen: choice !== null }));
  }, []);

  useEffect(() => {
    addEventListener('popstate', followAddress);
    return () => removeEventListener('popstate', followAddress);
  }, [followAddress]);

  const go = useCallback(
    (choice: Choice | null, method: 'pushState' | 'replaceState' = 'pushState') => {
      history[method](null, '', addressOf(choice));
      followAddress();
    },
    [followAddress],
  );
  const adopt = useCallback((choice: Choice) => go(choice, 'replaceState'), [go]);

  return { ...state, open: go, adopt, close: () => go(null) };
}
