// What Saves writes; docs/saves.md describes it. A released version never changes: add a new one beside it.
// The schemas are functions so that importing them does nothing.
import * as v from 'valibot';
import type { PreferenceChanges } from '../../core.ts';

export interface SavedGame {
  version: 1;
  /** In the form of `toISOString`, so that dates sort as text. */
  date: string;
  replay: string;
  assisted: boolean;
}

export const dateSchema = (): v.GenericSchema<string> =>
  v.pipe(
    v.string(),
    v.isoTimestamp(),
    v.check((text) => !Number.isNaN(Date.parse(text))),
    v.transform((text) => new Date(text).toISOString()),
  );

export const savedGameSchema = (): v.GenericSchema<SavedGame> =>
  v.object({ version: v.literal(1), date: dateSchema(), replay: v.string(), assisted: v.boolean() });

function changesSchema(): v.GenericSchema<PreferenceChanges> {
  const control = v.picklist([
    ...(['left', 'right', 'softDrop', 'hardDrop', 'rotateCw', 'rotateCcw', 'rotate180', 'hold'] as const),
    ...(['pause', 'restart', 'start'] as const),
  ]);
  const ms = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(1000));
  const flag = v.exactOptional(v.boolean());
  return v.strictObject({
    keys: v.exactOptional(v.record(control, v.array(v.string()))),
    handling: v.exactOptional(v.record(v.picklist(['repeatDelayMs', 'repeatRateMs', 'softDropRateMs']), ms)),
    ghost: flag,
    patterns: flag,
    theme: v.exactOptional(v.picklist(['dark', 'light', 'auto'])),
    volume: v.exactOptional(v.pipe(v.number(), v.minValue(0), v.maxValue(1))),
    muted: flag,
    narration: flag,
  });
}

/** Keeps the preferences that could be stored and read back, so that one bad value takes no other with it. */
export const validChanges = (changes: object): PreferenceChanges =>
  Object.fromEntries(
    Object.entries(changes).filter(([name, value]) => v.is(changesSchema(), { [name]: value })),
  );

export const preferencesSchema = (): v.GenericSchema<{ version: 1; preferences: PreferenceChanges }> =>
  v.object({ version: v.literal(1), preferences: changesSchema() });

/** The data in a text, or `undefined` if the text is missing, broken or of another shape. */
export function readJson<Data>(schema: v.GenericSchema<Data>, text: string | null): Data | undefined {
  try {
    return v.parse(schema, JSON.parse(text ?? ''));
  } catch {
    return undefined;
  }
}
