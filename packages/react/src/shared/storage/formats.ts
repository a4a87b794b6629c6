// What Saves writes; docs/addons.md describes it. A released version only gains optional fields.
// The schemas are functions so that importing them does nothing.
import * as v from 'valibot';

export interface SavedGame {
  version: 1;
  /** In the form of `toISOString`, so that dates sort as text. */
  date: string;
  replay: string;
  assisted: boolean;
  /** The game is over or was left, and waits here until the records have it. */
  ended?: boolean;
}

export const dateSchema = (): v.GenericSchema<string> =>
  v.pipe(
    v.string(),
    v.isoTimestamp(),
    v.check((text) => !Number.isNaN(Date.parse(text))),
    v.transform((text) => new Date(text).toISOString()),
  );

export const savedGameSchema = (): v.GenericSchema<SavedGame> =>
  v.object({
    version: v.literal(1),
    date: dateSchema(),
    replay: v.string(),
    assisted: v.boolean(),
    ended: v.exactOptional(v.boolean()),
  });

/** Preferences as stored, with whatever this release does not understand. */
export type StoredPreferences = Record<string, unknown>;

const isShallow = (value: unknown, levels: number): boolean =>
  typeof value !== 'object' ||
  (levels > 0 && Object.values(value ?? {}).every((inner) => isShallow(inner, levels - 1)));

/** Leaves out what is nested far deeper than any preference, since comparing it would overflow the stack. */
export const shallowPreferences = (preferences: StoredPreferences): StoredPreferences =>
  Object.fromEntries(Object.entries(preferences).filter(([, value]) => isShallow(value, 16)));

export const preferencesSchema = (): v.GenericSchema<{ version: 1; preferences: StoredPreferences }> =>
  v.object({
    version: v.literal(1),
    preferences: v.pipe(v.record(v.string(), v.unknown()), v.transform(shallowPreferences)),
  });

/** The data in a text, or `undefined` if the text is missing, broken or of another shape. */
export function readJson<Data>(schema: v.GenericSchema<Data>, text: string | null): Data | undefined {
  try {
    return v.parse(schema, JSON.parse(text ?? ''));
  } catch {
    return undefined;
  }
}
