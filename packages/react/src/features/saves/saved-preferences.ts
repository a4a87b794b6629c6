import type { PreferenceChanges } from '../../core.ts';
import { preferencesSchema, readJson, type StoredPreferences } from '../../shared/storage/formats.ts';
import type { LocalData } from '../../shared/storage/local-data.ts';
import { freshId } from '../../shared/storage/names.ts';
import { applyEdit, isSame, usablePreferences } from './preference-entries.ts';

const NAME = 'preferences';

/**
 * Stores what the player has changed here since the last call, and gives `changes` back with what other tabs
 * have changed meanwhile.
 */
export type SyncPreferences = (changes: PreferenceChanges) => PreferenceChanges;

export function createPreferencesSync(data: LocalData): SyncPreferences {
  /** What the last call gave, and what was stored then. They differ where a write failed. */
  let lastGiven: PreferenceChanges = {};
  let lastStored: PreferenceChanges = {};

  function write(preferences: StoredPreferences, unreadable: string | null): boolean {
    if (unreadable !== null && !data.write(`aside:${freshId()}`, unreadable)) return false;
    return data.write(NAME, JSON.stringify({ version: 1, preferences }));
  }

  return (changes) => {
    const text = data.read(NAME);
    const readable = readJson(preferencesSchema(), text)?.preferences;
    const stored = readable ?? {};
    const theirs = usablePreferences(stored);
    const merged: PreferenceChanges = applyEdit(applyEdit(lastGiven, lastStored, theirs), lastGiven, changes);
    const edited = applyEdit(stored, theirs, usablePreferences(merged));
    const isWritten = !isSame(edited, stored) && write(edited, readable ? null : text);
    lastStored = isWritten ? usablePreferences(edited) : theirs;
    lastGiven = merged;
    return merged;
  };
}
