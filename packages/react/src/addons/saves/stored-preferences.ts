import type { PreferenceChanges } from '../../core.ts';
import { preferencesSchema, readJson, validChanges } from './formats.ts';
import { freshId } from './names.ts';
import type { Shelf } from './shelf.ts';

const NAME = 'preferences';

export const readPreferences = (shelf: Shelf): PreferenceChanges =>
  readJson(preferencesSchema(), shelf.read(NAME))?.preferences ?? {};

/** Stores only what differs between `before` and `now`, so that another tab's changes stay. */
export function writePreferences(shelf: Shelf, before: PreferenceChanges, now: PreferenceChanges): void {
  const text = shelf.read(NAME);
  const stored = readJson(preferencesSchema(), text)?.preferences;
  const merged: Record<string, unknown> = { ...stored };
  for (const name of Object.keys({ ...before, ...now }) as (keyof PreferenceChanges)[]) {
    if (JSON.stringify(before[name]) !== JSON.stringify(now[name])) merged[name] = now[name];
  }
  // A change that was taken back is `undefined` here, and so is left out.
  const preferences = validChanges(merged);
  if (JSON.stringify(preferences) === JSON.stringify(stored ?? {})) return;

  const isUnreadable = text !== null && !stored;
  if (isUnreadable && !shelf.write(`aside:${freshId()}`, text)) return;
  shelf.write(NAME, JSON.stringify({ version: 1, preferences }));
}
