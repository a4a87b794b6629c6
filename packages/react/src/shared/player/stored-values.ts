import type * as v from 'valibot';
import { openLocalData } from '../storage/local-data.ts';

/** Values of one shape in localStorage, read anew each time since other tabs share them. */
export interface StoredValues<Value> {
  all: () => [name: string, value: Value][];
  get: (name: string) => Value | undefined;
  set: (name: string, value: Value) => void;
  remove: (name: string) => void;
  /** Whether a value would outlive the page. */
  isStored: (name: string) => boolean;
  /** Hears what other tabs change; returns the undo. */
  watch: (listener: () => void) => () => void;
}

/** `scope` names the server, and the user if there is one. What cannot be stored lasts as long as the page. */
export function openStoredValues<Value>(
  view: Window,
  scope: string,
  kind: string,
  schema: v.GenericSchema<Value>,
): StoredValues<Value> {
  const data = openLocalData(view, `leaderboard-${kind} ${scope}`);
  const unstored = new Map<string, Value>();
  const get = (name: string): Value | undefined => unstored.get(name) ?? data.readValue(name, schema);

  return {
    get,
    watch: data.watch,
    isStored: (name) => data.read(name) !== null,
    all: () =>
      [...new Set([...data.names(), ...unstored.keys()])].flatMap((name) => {
        const value = get(name);
        return value ? [[name, value]] : [];
      }),
    set(name, value) {
      if (data.writeValue(name, schema, value)) unstored.delete(name);
      else unstored.set(name, value);
    },
    remove(name) {
      unstored.delete(name);
      data.remove(name);
    },
  };
}
