// Preferences are handled by their shape, not by their names: a value is an entry, and an object a group of them.
import * as v from 'valibot';
import type { PreferenceChanges } from '../../core.ts';
import type { StoredPreferences } from '../../shared/storage/formats.ts';

export const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

const isGroup = (value: unknown): value is StoredPreferences =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const asGroup = (value: unknown): StoredPreferences => (isGroup(value) ? value : {});

/** Does to `target` what turned `before` into `now`, entry by entry, and leaves its other entries alone. */
export function applyEdit(target: object, before: object, now: object): StoredPreferences {
  const merged = new Map(Object.entries(target));
  for (const name of Object.keys({ ...before, ...now })) {
    const [old, value] = [asGroup(before)[name], asGroup(now)[name]];
    if (isSame(old, value)) continue;
    const next = isGroup(value ?? old)
      ? applyEdit(asGroup(merged.get(name)), asGroup(old), asGroup(value))
      : value;
    if (next === undefined || isSame(next, {})) merged.delete(name);
    else merged.set(name, next);
  }
  return Object.fromEntries(merged);
}

/** The limits of the preferences that have any. One that is not named here passes as it is. */
function limits(): Map<string, v.GenericSchema> {
  const control = v.picklist([
    ...(['left', 'right', 'softDrop', 'hardDrop', 'rotateCw', 'rotateCcw', 'rotate180', 'hold'] as const),
    ...(['pause', 'restart', 'start'] as const),
  ]);
  const upTo = (max: number): v.GenericSchema => v.pipe(v.number(), v.minValue(0), v.maxValue(max));
  return new Map<string, v.GenericSchema>([
    ['keys', v.record(control, v.array(v.string()))],
    ['handling', v.record(v.picklist(['repeatDelayMs', 'repeatRateMs', 'softDropRateMs']), upTo(1000))],
    ['theme', v.picklist(['dark', 'light', 'auto'])],
    ['skin', v.string()],
    ...['volume', 'musicVolume', 'effects'].map((name) => [name, upTo(1)] as const),
    ...['ghost', 'patterns', 'muted', 'narration', 'leftHanded', 'padHalfTurn', 'gesturesOnly'].map(
      (name) => [name, v.boolean()] as const,
    ),
  ]);
}

/** The entries that the game can use, so that one bad or newer value takes no other with it. */
export function usablePreferences(preferences: object): PreferenceChanges {
  const schemas = limits();
  const entries = Object.entries(preferences).flatMap(([name, value]) => {
    const isUsable = (candidate: unknown): boolean =>
      v.is(schemas.get(name) ?? v.nonNullish(v.any()), candidate);
    const usable = isGroup(value)
      ? Object.fromEntries(Object.entries(value).filter(([key, entry]) => isUsable({ [key]: entry })))
      : value;
    return isUsable(usable) && !isSame(usable, {}) ? [[name, usable]] : [];
  });
  return Object.fromEntries(entries);
}
