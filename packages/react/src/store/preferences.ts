import type { Handling } from '@kostky/engine';
import { useMemo } from 'react';
import { useStore } from 'zustand';
import { DEFAULT_KEYS, mergeKeys, type KeyBindings } from '../input/keys.ts';
import { useGame } from './context.ts';
import { useRules } from './hooks.ts';

export type Theme = 'dark' | 'light' | 'auto';

/** How the player likes the game. */
export interface Preferences {
  keys: KeyBindings;
  handling: Handling;
  /** Show where the piece will land, if the rules have a ghost. */
  ghost: boolean;
  /** Mark each kind of piece with a pattern. */
  patterns: boolean;
  theme: Theme;
  /** From 0 to 1. */
  volume: number;
  muted: boolean;
}

/** What differs from the defaults. `keys` and `handling` merge entry by entry. */
export interface PreferenceChanges extends Partial<Omit<Preferences, 'keys' | 'handling'>> {
  keys?: Partial<KeyBindings>;
  handling?: Partial<Handling>;
}

/**
 * The preferences in force (the defaults, then the props, then the player's changes), those changes alone,
 * and a function that replaces them. `setChanges({})` goes back to the props.
 */
export function useTetrisPreferences(): {
  preferences: Preferences;
  changes: PreferenceChanges;
  setChanges: (changes: PreferenceChanges) => void;
} {
  const { store, defaults } = useGame('useTetrisPreferences()');
  const changes = useStore(store.view, (snapshot) => snapshot.changes);
  const { handling } = useRules();
  const setChanges = useMemo(
    () => (next: PreferenceChanges) => store.view.setState({ changes: next }),
    [store],
  );

  const preferences = useMemo(
    (): Preferences => ({
      ghost: true,
      patterns: false,
      theme: 'dark',
      volume: 0.6,
      muted: false,
      ...defaults,
      ...changes,
      keys: mergeKeys(mergeKeys(DEFAULT_KEYS, defaults.keys), changes.keys),
      handling: { ...handling, ...defaults.handling, ...changes.handling },
    }),
    [defaults, changes, handling],
  );
  return { preferences, changes, setChanges };
}
