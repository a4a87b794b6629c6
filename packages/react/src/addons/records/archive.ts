import { createStore, delMany, getMany, keys, setMany } from 'idb-keyval';
import * as v from 'valibot';
import { freshId, prefixOf } from '../saves/names.ts';
import { entrySchema, type Entry } from './entry.ts';

export interface Contents {
  /** No two have the same replay. */
  entries: Entry[];
  /** How many stored values could not be read. They stay where they are. */
  unreadable: number;
}

/**
 * The games that have ended. Each has a key of its own that is written once, so tabs cannot overwrite each
 * other. Nothing here rejects: what cannot be stored is kept for as long as the page is open.
 */
export interface Archive {
  /** Catches up with other tabs. */
  refresh: () => Promise<void>;
  add: (entries: Entry[]) => Promise<void>;
  remove: (entry: Entry) => Promise<void>;
  contents: () => Contents;
  close: () => void;
}

export function openArchive(storageKey: string, onChange: () => void, onFailure: () => void): Archive {
  const store = createStore(`${prefixOf(storageKey)}records`, 'games');
  const stored = new Map<IDBValidKey, Entry | null>();
  const unsaved = new Map<IDBValidKey, Entry>();
  let queue = Promise.resolve();

  function enqueue(work: () => Promise<void>): Promise<void> {
    queue = queue.then(work).catch(onFailure).then(onChange);
    return queue;
  }

  async function read(): Promise<void> {
    const present = new Set(await keys(store));
    for (const key of stored.keys()) if (!present.has(key)) stored.delete(key);
    const unseen = [...present].filter((key) => !stored.has(key));
    const schema = entrySchema();
    (await getMany(unseen, store)).forEach((value, index) => {
      const result = v.safeParse(schema, value);
      stored.set(unseen[index]!, result.success ? result.output : null);
    });
  }

  /** Also tries again whatever failed before. */
  async function write(): Promise<void> {
    const batch = [...unsaved];
    await setMany(batch, store);
    for (const [key, entry] of batch) {
      stored.set(key, entry);
      unsaved.delete(key);
    }
  }

  const refresh = (): Promise<void> => enqueue(read);

  return {
    refresh,
    add(entries) {
      for (const entry of entries) unsaved.set(freshId(), entry);
      void enqueue(write);
      return refresh();
    },
    remove: ({ replay }) =>
      enqueue(async () => {
        const copies = [...stored, ...unsaved].flatMap(([key, entry]) =>
          entry?.replay === replay ? [key] : [],
        );
        for (const key of copies) {
          stored.delete(key);
          unsaved.delete(key);
        }
        await delMany(copies, store);
      }),
    contents() {
      const all = [...stored.values(), ...unsaved.values()];
      const readable = all.filter((entry) => entry !== null);
      const unique = new Map<unknown, Entry>();
      for (const entry of readable) {
        if (!unique.has(entry.replay ?? entry)) unique.set(entry.replay ?? entry, entry);
      }
      return { entries: [...unique.values()], unreadable: all.length - readable.length };
    },
    close() {
      // An open connection would hold up a site that deletes the database.
      queue.then(() => store('readonly', (games) => games.transaction.db.close())).catch(() => {});
    },
  };
}
