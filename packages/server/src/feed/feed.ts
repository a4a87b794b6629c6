// Every entry and match, in order. A row holds only a type and an id, so a deleted name is gone from the feed too.
import type { Settings } from '../config.ts';
import type { Logger } from '../log.ts';
import type { Database } from '../storage/database.ts';
import type { Sql } from '../storage/tables.ts';
import type { FeedItem } from './items.ts';

export type FeedType = FeedItem['type'];

/** Gives the items with these ids, in any order, without those that no longer exist. */
export type ItemLoader = (db: Sql, ids: string[]) => Promise<FeedItem[]>;

export type Append = (type: FeedType, ...ids: string[]) => Promise<void>;

export interface Feed {
  /**
   * `Database.change` for work that adds to the feed: `await append('match', id)` is part of the same change. Once that
   * is on disk, `onEntry` or `onMatch` hears the item.
   */
  change<Value>(key: string | string[], work: (db: Sql, append: Append) => Promise<Value>): Promise<Value>;
  /** Passing `next` as `after` never misses or repeats an item. */
  read(after: number, limit: number): Promise<{ items: FeedItem[]; next: number }>;
}

type Row = { type: FeedType; id: string };

/** `services.ts` gives it a loader for each type. */
export function createFeed(
  database: Database,
  loaders: Partial<Record<FeedType, ItemLoader>>,
  { onEntry, onMatch }: Settings,
  log: Logger,
): Feed {
  async function load(rows: Row[]): Promise<FeedItem[]> {
    const items = new Map<string, FeedItem>();
    for (const [type, loader] of Object.entries(loaders)) {
      const ids = rows.filter((row) => row.type === type).map(({ id }) => id);
      if (ids.length > 0)
        for (const item of await loader(database.db, ids)) items.set(`${type} ${item.id}`, item);
    }
    return rows.flatMap(({ type, id }) => items.get(`${type} ${id}`) ?? []);
  }

  const report = (error: unknown): void => log.error({ err: error }, '"onEntry" or "onMatch" failed');
  const tell = async (item: FeedItem): Promise<unknown> =>
    item.type === 'entry' ? onEntry?.(item) : onMatch?.(item);

  async function notify(rows: Row[]): Promise<void> {
    const heard = rows.filter(({ type }) => (type === 'entry' ? onEntry : onMatch));
    for (const item of await load(heard)) tell(item).catch(report);
  }

  return {
    async change(key, work) {
      const appended: Row[] = [];
      const value = await database.change(key, (db) =>
        work(db, async (type, ...ids) => {
          const rows = ids.map((id) => ({ type, id }));
          await db.insertInto('kostky_feed').values(rows).execute();
          appended.push(...rows);
        }),
      );
      await notify(appended).catch(report);
      return value;
    },

    async read(after, limit) {
      // PostgreSQL commits positions out of order. Up to this one, none is still to come.
      const last = await database.betweenChanges((db) =>
        db
          .selectFrom('kostky_feed')
          .select('position')
          .orderBy('position', 'desc')
          .limit(1)
          .executeTakeFirst(),
      );
      const rows = await database.db
        .selectFrom('kostky_feed')
        .selectAll()
        .where('position', '>', after)
        .where('position', '<=', last?.position ?? 0)
        .orderBy('position')
        .limit(limit)
        .execute();
      return { items: await load(rows), next: rows.at(-1)?.position ?? after };
    },
  };
}
