// The reads and writes of the `games` store. Each entry is stored with its `places`, which the one index sorts.
import * as v from 'valibot';
import type { Database } from './connection.ts';
import { entrySchema, type Entry } from './entry.ts';
import { freshId } from './names.ts';
import { BEST, copiesList, idOf, placesOf } from './ranking.ts';

/** So many entries take a few milliseconds of the main thread. */
const BATCH = 200;

/** An array sorts after every number. */
const rangeOf = (list: string): IDBKeyRange => IDBKeyRange.bound([list], [list, []]);

function entriesIn(values: unknown[]): Entry[] {
  const schema = entrySchema();
  return values.flatMap((value) => {
    const result = v.safeParse(schema, value);
    return result.success ? [result.output] : [];
  });
}

function batchesOf<Item>(items: Item[]): Item[][] {
  return Array.from({ length: Math.ceil(items.length / BATCH) }, (_, index) =>
    items.slice(index * BATCH, (index + 1) * BATCH),
  );
}

export async function readList(database: Database, list: string, count?: number): Promise<Entry[]> {
  return entriesIn(await database.getAllFromIndex('games', 'places', rangeOf(list), count));
}

/** Gives `visit` the games in batches, the latest first, until it returns `false`. The page runs between batches. */
export async function scanEntries(database: Database, visit: (entries: Entry[]) => boolean): Promise<void> {
  for (const keys of batchesOf(await database.getAllKeysFromIndex('games', 'places', rangeOf('recent')))) {
    const { store } = database.transaction('games');
    if (!visit(entriesIn(await Promise.all(keys.map((key) => store.get(key)))))) return;
  }
}

/** The first game of each list of best games. */
export async function readBests(database: Database): Promise<Entry[]> {
  const values: unknown[] = [];
  const index = database.transaction('games').store.index('places');
  let cursor = await index.openCursor(IDBKeyRange.bound([BEST], [`${BEST}\uffff`]));
  while (cursor) {
    values.push(cursor.value);
    cursor = await cursor.continue([(cursor.key as string[])[0]!, []]);
  }
  return entriesIn(values);
}

/** Those of the `idOf`s whose games are stored. */
export async function readKnown(database: Database, ids: string[]): Promise<string[]> {
  const known: string[] = [];
  for (const batch of batchesOf([...new Set(ids)])) {
    const index = database.transaction('games').store.index('places');
    const reads = batch.map(async (id) => {
      const copies = entriesIn(await index.getAll(rangeOf(copiesList(id))));
      if (copies.some((copy) => idOf(copy) === id)) known.push(id);
    });
    await Promise.all(reads);
  }
  return known;
}

/** Stores the games that are not there yet. */
export async function writeEntries(database: Database, entries: Entry[]): Promise<void> {
  for (const batch of batchesOf(entries)) {
    const { store, done } = database.transaction('games', 'readwrite');
    const writes = batch.map(async (entry) => {
      const copies = entriesIn(await store.index('places').getAll(rangeOf(copiesList(idOf(entry)))));
      if (copies.some((copy) => idOf(copy) === idOf(entry))) return;
      await store.add({ ...entry, places: placesOf(entry) }, freshId());
    });
    await Promise.all([...writes, done]);
  }
}

export async function deleteEntry(database: Database, id: string): Promise<void> {
  const { store, done } = database.transaction('games', 'readwrite');
  async function deleteCopies(): Promise<void> {
    for await (const cursor of store.index('places').iterate(rangeOf(copiesList(id)))) {
      if (entriesIn([cursor.value]).some((copy) => idOf(copy) === id)) await cursor.delete();
    }
  }
  await Promise.all([deleteCopies(), done]);
}

/**
 * Gives their places to the entries that the first release wrote, whenever it did, and says how many stored
 * values cannot be read. Those stay as they are.
 */
export async function indexOldEntries(database: Database): Promise<number> {
  const recent = rangeOf('recent');
  const [all, indexed] = await Promise.all([
    database.count('games'),
    database.countFromIndex('games', 'places', recent),
  ]);
  if (all === indexed) return 0;

  const known = new Set(await database.getAllKeysFromIndex('games', 'places', recent));
  const keys = (await database.getAllKeys('games')).filter((key) => !known.has(key));
  let unreadable = 0;
  for (const batch of batchesOf(keys)) {
    const { store, done } = database.transaction('games', 'readwrite');
    const writes = batch.map(async (key) => {
      const value = await store.get(key);
      const [entry] = entriesIn([value]);
      if (entry) await store.put({ ...(value as object), places: placesOf(entry) }, key);
      else unreadable++;
    });
    await Promise.all([...writes, done]);
  }
  return unreadable;
}
