import { listen } from '../listen.ts';
import { prefixOf } from './names.ts';

/** One game's part of localStorage. Nothing here throws. */
export interface LocalData {
  names: () => string[];
  read: (name: string) => string | null;
  /** Says whether the text was stored. */
  write: (name: string, text: string) => boolean;
  remove: (name: string) => void;
  /** Hears what other tabs write or remove; returns the undo. */
  watch: (listener: (name: string, text: string | null) => void) => () => void;
}

export function openLocalData(view: Window, storageKey: string, onFailure: () => void): LocalData {
  const prefix = prefixOf(storageKey);

  function attempt<Value>(work: (storage: Storage) => Value): Value | undefined {
    try {
      // Where storage is blocked, even reading this property throws.
      return work(view.localStorage);
    } catch {
      onFailure();
      return undefined;
    }
  }

  return {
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
    watch: (listener) =>
      listen(view, ['storage'], (event) => {
        const { key, newValue } = event as StorageEvent;
        if (key?.startsWith(prefix)) listener(key.slice(prefix.length), newValue);
      }),
  };
}
