import { openDB, type IDBPDatabase } from 'idb';
import * as v from 'valibot';
import { prefixOf } from '../../../shared/storage/names.ts';
import { storedGameSchema, type StoredGame } from './outbox.ts';

/** A player's old unranked games. They are in IndexedDB, since they would fill localStorage. No call rejects. */
export interface Archive {
  /** The earliest first. */
  list: () => Promise<StoredGame[]>;
  /** Says whether the games are stored. */
  add: (games: StoredGame[]) => Promise<boolean>;
  remove: (id: string) => Promise<boolean>;
  clear: () => Promise<boolean>;
}

export function openArchive(scope: string): Archive {
  async function attempt(work: (database: IDBPDatabase) => Promise<unknown>): Promise<boolean> {
    try {
      const database = await openDB(`${prefixOf(`leaderboard-games ${scope}`)}archive`, 1, {
        upgrade: (created) => created.createObjectStore('games', { keyPath: 'id' }),
      });
      await work(database).finally(() => database.close());
      return true;
    } catch {
      return false;
    }
  }

  return {
    async list() {
      let values: unknown[] = [];
      await attempt(async (database) => (values = await database.getAll('games')));
      const schema = storedGameSchema();
      return values.filter((value) => v.is(schema, value)).sort((a, b) => a.endedAt - b.endedAt);
    },
    add: (games) =>
      attempt((database) => {
        const { store, done } = database.transaction('games', 'readwrite');
        return Promise.all([...games.map((game) => store.put(game)), done]);
      }),
    remove: (id) => attempt((database) => database.delete('games', id)),
    clear: () => attempt((database) => database.clear('games')),
  };
}
