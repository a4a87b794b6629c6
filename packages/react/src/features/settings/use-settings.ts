import { useRef } from 'react';
import { useTetrisPreferences, type PreferenceChanges, type Preferences } from '../../core.ts';

type Entries = Record<string, unknown>;

const isGroup = (value: unknown): value is Entries => typeof value === 'object' && !Array.isArray(value);

/**
 * `changes` with `edit` applied. A default shows only while nothing covers it, so it is noted in `defaults` as it
 * is covered, and an entry that comes back to it is left out.
 */
function merge(changes: Entries, edit: Entries, shown: Entries, defaults: Entries): Entries {
  const merged = { ...changes };
  for (const [name, value] of Object.entries(edit)) {
    if (isGroup(value)) {
      const known = (defaults[name] ??= {}) as Entries;
      const group = merge((changes[name] ?? {}) as Entries, value, shown[name] as Entries, known);
      merged[name] = group;
      if (!Object.keys(group).length) delete merged[name];
    } else {
      if (!(name in changes)) defaults[name] = shown[name];
      merged[name] = value;
      if (JSON.stringify(value) === JSON.stringify(defaults[name])) delete merged[name];
    }
  }
  return merged;
}

export interface Settings {
  preferences: Preferences;
  change: (edit: PreferenceChanges) => void;
  reset: () => void;
}

/** Edits the preferences so that the changes hold only what the player has made different. */
export function useSettings(): Settings {
  const { preferences, changes, setChanges } = useTetrisPreferences();
  const defaults = useRef<Entries>({});

  return {
    preferences,
    change: (edit) => setChanges(merge({ ...changes }, { ...edit }, { ...preferences }, defaults.current)),
    // Narration has a button of its own, and a reset must not silence it under someone who relies on it.
    reset: () => setChanges({ narration: changes.narration }),
  };
}
