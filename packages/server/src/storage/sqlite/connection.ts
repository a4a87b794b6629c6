import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import {
  DummyDriver,
  Kysely,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
  type DatabaseConnection,
  type QueryResult,
} from 'kysely';
import type { Sql } from '../tables.ts';
import type { Commands } from './sqlite-worker.js';

/** A connection to SQLite in a thread of its own, so that no match waits for the disk. */
export interface Connection {
  /** Calls run in the order in which they were made. */
  call<Name extends keyof Commands>(
    name: Name,
    ...args: Parameters<Commands[Name]>
  ): Promise<ReturnType<Commands[Name]>>;
  readonly db: Sql;
  /** The first error that will not go away: the file is damaged, or the thread has ended. */
  readonly fatalError: Error | undefined;
  close(): Promise<void>;
}

interface Reply {
  value: never;
  error?: { message: string; code?: string };
}

export const isDamage = ({ code = '' }: NodeJS.ErrnoException): boolean =>
  /^SQLITE_(CORRUPT|NOTADB)/.test(code);

function createKysely(call: Connection['call'], onQuery?: (ms: number) => void): Sql {
  const connection: DatabaseConnection = {
    executeQuery: ({ sql, parameters }) => call('query', sql, parameters) as Promise<QueryResult<never>>,
    streamQuery() {
      throw new Error('kostky: SQLite queries cannot be streamed. Read page by page.');
    },
  };
  const driver = Object.assign(new DummyDriver(), {
    acquireConnection: async () => connection,
    beginTransaction: () => Promise.reject(new Error('kostky: use Database.change for a transaction.')),
  });
  return new Kysely({
    log: ({ queryDurationMillis }) => onQuery?.(queryDurationMillis),
    dialect: {
      createDriver: () => driver,
      createAdapter: () => new SqliteAdapter(),
      createIntrospector: (db) => new SqliteIntrospector(db),
      createQueryCompiler: () => new SqliteQueryCompiler(),
    },
  });
}

export function connect(file: string, onQuery?: (ms: number) => void): Connection {
  // The host's own flags, such as --input-type, may not suit a worker.
  const worker = new Worker(join(import.meta.dirname, 'sqlite-worker.js'), {
    workerData: file,
    execArgv: [],
  });
  const pending: { resolve(value: never): void; reject(error: Error): void }[] = [];
  let fatalError: Error | undefined;
  let hasEnded = false;

  worker.on('message', ({ value, error: fields }: Reply) => {
    const caller = pending.shift()!;
    // An idle connection must not keep the host's process alive.
    if (pending.length === 0) worker.unref();
    if (!fields) return caller.resolve(value);
    const error = Object.assign(new Error(fields.message), { code: fields.code });
    if (isDamage(error)) fatalError ??= error;
    caller.reject(error);
  });
  worker.on('error', (error: Error) => (fatalError ??= error));
  worker.on('exit', () => {
    hasEnded = true;
    fatalError ??= new Error('the database is closed');
    for (const { reject } of pending.splice(0)) reject(fatalError);
  });

  const call: Connection['call'] = (...message) =>
    new Promise((resolve, reject) => {
      if (hasEnded) return reject(fatalError);
      worker.postMessage(message);
      if (pending.push({ resolve, reject }) === 1) worker.ref();
    });

  return {
    call,
    db: createKysely(call, onQuery),
    get fatalError() {
      return fatalError;
    },
    async close() {
      // There is no reply: the call fails when the thread has ended.
      await call('end').catch(() => {});
    },
  };
}
