import type { Sql } from '../tables.ts';
import type { Connection } from './connection.ts';

/** Bounds how long the first change of a group waits for the last. */
const MAX_GROUP_SIZE = 100;
const CHECKPOINT_RETRY_MS = 2000;

export interface WriteQueue {
  /** Runs `work` as a whole or not at all, and resolves once it is on disk. */
  write<Value>(work: (db: Sql) => Promise<Value>): Promise<Value>;
  /** Empties the WAL. If a reader is in the way, it resolves all the same, and tries again later. */
  checkpoint(): Promise<void>;
  /** Waits for the queued changes, and leaves the whole database in its main file. */
  close(): Promise<void>;
}

interface Change {
  work(db: Sql): Promise<unknown>;
  resolve(value: unknown): void;
  reject(error: unknown): void;
}

/** Changes that arrive during a commit share the next one, and so one wait for the disk. */
export function createWriteQueue({ call, db }: Connection): WriteQueue {
  let lastTask: Promise<void> = Promise.resolve();
  let openGroup: Change[] | undefined;
  let retryTimer: NodeJS.Timeout | undefined;

  const enqueue = (task: () => Promise<void>): Promise<void> => (lastTask = lastTask.then(task));
  const run = (sql: string): Promise<unknown> => call('query', sql, []);

  /** Gives a function that tells the caller the result. A change that fails is undone alone. */
  async function apply({ work, resolve, reject }: Change): Promise<() => void> {
    try {
      const value = await work(db);
      return () => resolve(value);
    } catch (error) {
      // Without the savepoint, SQLite has undone the whole group, and `error` says why.
      await run('rollback to change').catch(() => Promise.reject(error));
      return () => reject(error);
    }
  }

  async function commit(group: Change[]): Promise<void> {
    if (openGroup === group) openGroup = undefined;
    try {
      await call('begin');
      const replies: (() => void)[] = [];
      for (const change of group) {
        // Sent together, to save round trips to the thread.
        const savepoint = Promise.all([replies.length > 0 && run('release change'), run('savepoint change')]);
        const [started, applied] = await Promise.allSettled([savepoint, apply(change)]);
        if (applied.status === 'rejected') throw applied.reason;
        if (started.status === 'rejected') throw started.reason;
        replies.push(applied.value);
      }
      await call('commit');
      for (const reply of replies) reply();
    } catch (error) {
      await call('rollback').catch(() => {});
      for (const { reject } of group) reject(error);
    }
  }

  const checkpoint = (): Promise<void> =>
    enqueue(async () => {
      clearTimeout(retryTimer);
      const isEmpty = await call('checkpoint').catch(() => false);
      if (!isEmpty) retryTimer = setTimeout(checkpoint, CHECKPOINT_RETRY_MS).unref();
    });

  return {
    write: (work) =>
      new Promise((resolve, reject) => {
        if (!openGroup || openGroup.length === MAX_GROUP_SIZE) {
          const group = (openGroup = []);
          void enqueue(() => commit(group));
        }
        openGroup.push({ work, resolve, reject });
      }),
    checkpoint,
    async close() {
      await checkpoint();
      clearTimeout(retryTimer);
    },
  };
}
