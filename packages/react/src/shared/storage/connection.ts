import { openDB, type DBSchema, type IDBPDatabase } from 'idb';

/** docs/addons.md describes it. Layout 1 had only `games`, with no index. */
interface Layout extends DBSchema {
  games: { key: IDBValidKey; value: unknown; indexes: { places: IDBValidKey } };
  marks: { key: string; value: number };
}

const LAYOUT_VERSION = 2;

export type Database = IDBPDatabase<Layout>;

export interface Connection {
  /** Opens the database if need be. Work that fails is done once more on a new connection. */
  run: <Value>(work: (database: Database) => Promise<Value>) => Promise<Value>;
  close: () => void;
}

/** `onUnblocked` hears that a tab with an older layout, which was in the way, has closed. */
export function createConnection(name: string, onUnblocked: () => void): Connection {
  let opening: Promise<Database> | undefined;
  let isBlocked = false;

  function close(): void {
    // A second request would wait behind the blocked one, and fire no event.
    if (isBlocked) return;
    opening?.then((database) => database.close()).catch(() => {});
    opening = undefined;
  }

  const open = (): Promise<Database> =>
    new Promise((resolve, reject) => {
      const request = openDB<Layout>(name, LAYOUT_VERSION, {
        upgrade(database, oldVersion, _, transaction) {
          if (oldVersion < 1) database.createObjectStore('games');
          transaction.objectStore('games').createIndex('places', 'places', { multiEntry: true });
          database.createObjectStore('marks');
        },
        blocked() {
          isBlocked = true;
          reject(new Error('Another tab has the records open.'));
        },
        // A newer release, or a site that deletes the database, must not wait for this tab.
        blocking: close,
        terminated: close,
      });
      request.then(resolve, reject).then(() => {
        if (!isBlocked) return;
        isBlocked = false;
        opening = request;
        onUnblocked();
      });
    });

  const attempt: Connection['run'] = async (work) => work(await (opening ??= open()));

  return {
    run: (work) =>
      attempt(work).catch(() => {
        // Safari drops the connection of a page in the background, and need not say so.
        close();
        return attempt(work);
      }),
    close,
  };
}
