import type * as v from 'valibot';
import { listen } from '../../core/dom/listen.ts';
import { readJson } from './formats.ts';
import { freshId, prefixOf } from './names.ts';

/** One game's part of the browser's storage. Nothing here throws. */
export interface LocalData {
  names: () => string[];
  read: (name: string) => string | null;
  /** Says whether the text was stored. */
  write: (name: string, text: string) => boolean;
  remove: (name: string) => void;
  /** The stored JSON, unless it is missing, broken or of another shape. */
  readValue: <Value>(name: string, schema: v.GenericSchema<Value>) => Value | undefined;
  /** Stores JSON. Text that does not fit `schema` is first kept aside, since a newer release may have written it. */
  writeValue: <Value>(name: string, schema: v.GenericSchema<Value>, value: Value) => boolean;
  /** Hears what other tabs write or remove; returns the cleanup. */
  watch: (listener: (name: string, text: string | null) => void) => () => void;
}

export function openLocalData(
  view: Window,
  storageKey: string,
  onFailure?: () => void,
  area: 'localStorage' | 'sessionStorage' = 'localStorage',
): LocalData {
  const prefix = prefixOf(storageKey);

  function attempt<Value>(work: (storage: Storage) => Value): Value | undefined {
    try {
      // Where storage is blocked, even reading this property throws.
      return work(view[area]);
    } catch {
      onFailure?.();
      return undefined;
    }
  }

  const data: LocalData = {
    names: () =>
      (attempt((storage) => Object.keys(storage)) ?? [])
        .filter((key) => key.startsWith(prefix))
        .map((key) => key.slice(prefix.length)),
    read: (name) => attempt((storage) => storage.getItem(prefix + name)) ?? null,
    write: (name, text) =>
      attempt((storage) => {
        storage.setItem(prefix + name, text);
        return true;
      }) ?? false,
    remove: (name) => attempt((storage) => storage.removeItem(prefix + name)),
    readValue: (name, schema) => readJson(schema, data.read(name)),
    writeValue(name, schema, value) {
      const text = data.read(name);
      if (text !== null && !readJson(schema, text) && !data.write(`aside:${freshId()}`, text)) return false;
      return data.write(name, JSON.stringify(value));
    },
    watch: (listener) =>
      listen(view, {
        storage({ key, newValue }) {
          if (key?.startsWith(prefix)) listener(key.slice(prefix.length), newValue);
        },
      }),
  };
  return data;
}
