import { useState } from 'react';
import { useTetrisPreferences, type PreferenceChanges, type Preferences } from '../../core.ts';

type Entries = Record<string, unknown>;

const isGroup = (value: unknown): value is Entries => typeof value === 'object' && !Array.isArray(value);

/** `changes` with `edit` applied. An entry that is back at the value that it had untouched is left out. */
function merge(changes: Entries, edit: Entries, shown: Entries, touched: Entries): Entries {
  const merged = { ...changes };
  for (const [name, value] of Object.entries(edit)) {
    if (isGroup(value)) {
      const [inChanges, inShown, inTouched] = [changes, shown, touched].map(
        (all) => (all[name] ?? {}) as Entries,
      );
      merged[name] = merge(inChanges!, value, inShown!, inTouched!);
      if (!Object.keys(merged[name] as Entries).length) delete merged[name];
    } else if (name in touched || JSON.stringify(value) !== JSON.stringify(shown[name])) merged[name] = value;
    else delete merged[name];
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
  // The defaults are known only where nothing covers them: on opening, and after a reset.
  const [base, setBase] = useState({ preferences, changes });
  if (!Object.keys(changes).length && base.preferences !== preferences) setBase({ preferences, changes });

  return {
    preferences,
    change: (edit) =>
      setChanges(merge({ ...changes }, { ...edit }, { ...base.preferences }, { ...base.changes })),
    reset: () => setChanges({}),
  };
}
