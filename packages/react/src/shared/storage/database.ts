import { createStore, type StoreApi } from 'zustand/vanilla';
import { createConnection, type Database } from './connection.ts';
import type { Entry } from './entry.ts';
import { prefixOf } from './names.ts';
import {
  deleteEntry,
  indexOldEntries,
  readBests,
  readKnown,
  readList,
  scanEntries,
  writeEntries,
} from './queries.ts';
import { idOf, sortedFor } from './ranking.ts';

interface DatabaseState {
  /** Grows whenever a list may have changed. */
  revision: number;
  /** How many stored values could not be read. */
  unreadable: number;
  /** The last attempt to use the database failed. */
  failing: boolean;
}

/**
 * The games that have ended. Calls take effect in the order made, and none rejects: a game that cannot be
 * stored waits in memory, shows in the lists, and is written at the next chance.
 */
export interface RecordsDatabase {
  store: StoreApi<DatabaseState>;
  /** The first `count` games of `'recent'`, `'unranked'` or a `bestList`; without a count, all. */
  list: (name: string, count?: number) => Promise<Entry[]>;
  /** Gives `visit` all games in batches, the latest first, until it returns `false`. */
  scan: (visit: (entries: Entry[]) => boolean) => Promise<void>;
  /** The best stored game of each kind. */
  bests: () => Promise<Entry[]>;
  /** Takes games' `idOf`s, and gives those that are here. */
  known: (ids: string[]) => Promise<string[]>;
  /** Says whether the games are stored. `onStored` is called once they are, however much later. */
  add: (entries: Entry[], onStored?: () => void) => Promise<boolean>;
  /** Takes a game's `idOf`, and says whether it is gone. */
  remove: (id: string) => Promise<boolean>;
  /** Gives the highest value that a name has had, such as the strongest bot beaten, after adding `reached`. */
  highMark: (name: string, reached?: number) => Promise<number>;
  /** Every name's `highMark`. */
  highMarks: () => Promise<Record<string, number>>;
  /** Catches up with other tabs, and writes what waits. */
  refresh: () => Promise<void>;
  /** The next call opens it again. */
  close: () => void;
}

export function openRecordsDatabase(storageKey: string, onFailure: () => void): RecordsDatabase {
  const store = createStore<DatabaseState>(() => ({ revision: 0, unreadable: 0, failing: false }));
  const connection = createConnection(`${prefixOf(storageKey)}records`, refresh);
  let waiting: { entries: Entry[]; onStored?: () => void }[] = [];
  let queue: Promise<unknown> = Promise.resolve();

  const announce = (): void => store.setState(({ revision }) => ({ revision: revision + 1 }));

  function enqueue<Value>(task: () => Value | Promise<Value>): Promise<Value> {
    const result = queue.then(task);
    queue = result.catch(() => {});
    return result;
  }

  /** Gives `undefined` if the database fails. */
  async function attempt<Value>(work: (database: Database) => Promise<Value>): Promise<Value | undefined> {
    try {
      const value = await connection.run(work);
      store.setState({ failing: false });
      return value;
    } catch {
      store.setState({ failing: true });
      onFailure();
      return undefined;
    }
  }

  async function writeWaiting(): Promise<boolean> {
    const unique = sortedFor(
      'recent',
      waiting.flatMap(({ entries }) => entries),
    );
    const isWritten = !unique.length || (await attempt((it) => writeEntries(it, unique).then(() => true)));
    if (isWritten) for (const { onStored } of waiting.splice(0)) onStored?.();
    announce();
    return !!isWritten;
  }

  function refresh(): Promise<void> {
    return enqueue(async () => {
      store.setState({ unreadable: (await attempt(indexOldEntries)) ?? 0 });
      await writeWaiting();
    });
  }

  return {
    store,
    list: (name, count) =>
      enqueue(async () => {
        const stored = (await attempt((database) => readList(database, name, count))) ?? [];
        return sortedFor(name, [...stored, ...waiting.flatMap(({ entries }) => entries)]).slice(0, count);
      }),
    scan: (visit) =>
      enqueue(async () => {
        const unstored = sortedFor(
          'recent',
          waiting.flatMap(({ entries }) => entries),
        );
        if (visit(unstored)) await attempt((database) => scanEntries(database, visit));
      }),
    bests: () => enqueue(async () => (await attempt(readBests)) ?? []),
    known: (ids) =>
      enqueue(async () => {
        const stored = (await attempt((database) => readKnown(database, ids))) ?? [];
        const here = new Set([...stored, ...waiting.flatMap(({ entries }) => entries.map(idOf))]);
        return ids.filter((id) => here.has(id));
      }),
    add: (entries, onStored) =>
      enqueue(() => {
        waiting.push({ entries, onStored });
        return writeWaiting();
      }),
    remove: (id) =>
      enqueue(async () => {
        const wasWaiting = waiting.some(({ entries }) => entries.some((entry) => idOf(entry) === id));
        for (const item of waiting) item.entries = item.entries.filter((entry) => idOf(entry) !== id);
        // Callers that keep a copy until the game is stored can delete it now.
        for (const { entries, onStored } of waiting) if (!entries.length) onStored?.();
        waiting = waiting.filter(({ entries }) => entries.length);
        const isDeleted = await attempt((database) => deleteEntry(database, id).then(() => true));
        announce();
        return isDeleted ?? wasWaiting;
      }),
    highMark: (name, reached = 0) =>
      enqueue(async () => {
        const highest = await attempt(async (database) => {
          const { store: marks, done } = database.transaction('marks', 'readwrite');
          const raised = marks.get(name).then(async (stored = 0) => {
            if (reached > stored) await marks.put(reached, name);
            return Math.max(stored, reached);
          });
          return (await Promise.all([raised, done]))[0];
        });
        if (reached) announce();
        return highest ?? reached;
      }),
    highMarks: () =>
      enqueue(async () => {
        const entries = await attempt(async (database) => {
          const { store: marks } = database.transaction('marks');
          const [names, values] = await Promise.all([marks.getAllKeys(), marks.getAll()]);
          return names.map((name, index) => [name, values[index]!] as const);
        });
        return Object.fromEntries(entries ?? []);
      }),
    refresh,
    close: () => void enqueue(connection.close),
  };
}
