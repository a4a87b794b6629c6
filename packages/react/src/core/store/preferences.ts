import type { Handling } from '@kostky/rules';
import { useCallback } from 'react';
import { DEFAULT_KEYS, mergeKeys, type KeyBindings } from '../input/keys.ts';
import { useScene, useSnapshot } from './context.ts';

/** `auto` follows the system's colour scheme. */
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
  /** Whether `Narration` is on, once the player has said. */
  narration?: boolean;
}

/** What differs from the defaults. `keys` and `handling` merge entry by entry. */
export interface PreferenceChanges extends Partial<Omit<Preferences, 'keys' | 'handling'>> {
  keys?: Partial<KeyBindings>;
  handling?: Partial<Handling>;
}

export function mergePreferences(
  handling: Handling,
  defaults: PreferenceChanges,
  changes: PreferenceChanges,
): Preferences {
  return {
    ghost: true,
    patterns: false,
    theme: 'dark',
    volume: 0.6,
    muted: false,
    ...defaults,
    ...changes,
    keys: mergeKeys(mergeKeys(DEFAULT_KEYS, defaults.keys), changes.keys),
    handling: { ...handling, ...defaults.handling, ...changes.handling },
  };
}

/** A preference that the site has changed outranks what the player chose before. */
export function dropOutranked(
  changes: PreferenceChanges,
  before: PreferenceChanges,
  now: PreferenceChanges,
): PreferenceChanges {
  const kept = { ...changes };
  for (const name of Object.keys(changes) as (keyof PreferenceChanges)[]) {
    if (JSON.stringify(before[name]) !== JSON.stringify(now[name])) delete kept[name];
  }
  return kept;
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
  const { store, preferences } = useScene('useTetrisPreferences()');
  const changes = useSnapshot(store, (snapshot) => snapshot.changes);
  const setChanges = useCallback(
    // The copy has no undefined fields, which would hide the defaults.
    (next: PreferenceChanges) => store.view.setState({ changes: JSON.parse(JSON.stringify(next)) }),
    [store],
  );
  return { preferences, changes, setChanges };
}
