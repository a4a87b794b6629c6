// @ts-check
// The thread that holds one connection to SQLite. It is JavaScript, so that Node 20 can also start it from the source.
import { chmodSync, existsSync, statSync } from 'node:fs';
import { parentPort, workerData } from 'node:worker_threads';
import Sqlite from 'libsql';

/** @typedef {import('kysely').QueryResult<Record<string, unknown>>} QueryResult */
/** @typedef {(parameters: readonly unknown[]) => QueryResult} Statement */

const BUSY_TIMEOUT_MS = 2000;
/** Shorter, because writes wait meanwhile, and a backup can read for minutes. */
const CHECKPOINT_TIMEOUT_MS = 250;
const LOCK_TIMEOUT_MS = 5000;
const MAX_CACHED_STATEMENTS = 200;
const SMALLEST_DATABASE_BYTES = 512;

/** @type {string} */
const file = workerData;
/** @type {Map<string, Statement>} */
const statements = new Map();
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
/** @type {Sqlite.Database} */
let database;
/**
 * An empty database that serves as a lock between processes. Before version 3.51.3, SQLite can lose commits if one
 * connection writes while another checkpoints (sqlite.org/wal.html#walresetbug). So both happen only under this lock.
 * @type {Sqlite.Database | undefined}
 */
let lock;
/** @type {bigint} */
let inode;

/** @type {(code: string, message: string) => Error} */
const failure = (code, message) => Object.assign(new Error(message), { code });

/** @type {<Value>(work: () => Value) => Value} */
function withLock(work) {
  lock?.exec('begin exclusive');
  try {
    return work();
  } finally {
    lock?.exec('rollback');
  }
}

/**
 * libsql aborts the process on text that is not UTF-8. So text is fetched as bytes, and decoded here.
 * @type {(sql: string, names: string[]) => Statement}
 */
function prepareSelect(sql, names) {
  const columns = names.map((_, index) => `c${index}`);
  const asBytes = columns.map(
    (column) => `iif(typeof(${column}) = 'text', cast(${column} as blob), ${column})`,
  );
  const select = database.prepare(`with result(${columns}) as (${sql}) select ${asBytes} from result`).raw();
  /** @type {(value: any, index: number) => [string, unknown]} */
  const toField = (value, index) => [
    names[index] ?? '',
    value && typeof value === 'object' ? decoder.decode(value) : value,
  ];
  return (parameters) => ({
    rows: /** @type {unknown[][]} */ (select.all(parameters)).map((row) =>
      Object.fromEntries(row.map(toField)),
    ),
  });
}

/** @type {(sql: string) => Statement} */
function prepare(sql) {
  const statement = database.prepare(sql);
  const names = statement.columns().map(({ name }) => name);
  if (names.length === 0) {
    return (parameters) => ({ rows: [], numAffectedRows: BigInt(statement.run(parameters).changes) });
  }
  if (/^\s*(select|with)\b/i.test(sql)) return prepareSelect(sql, names);
  return (parameters) => ({ rows: /** @type {QueryResult['rows']} */ (statement.all(parameters)) });
}

/** SQLite would take such a file for a new database, and delete the WAL beside it. */
function refuseLostFile() {
  const size = statSync(file, { throwIfNoEntry: false })?.size;
  if (size === undefined ? existsSync(`${file}-wal`) : size < SMALLEST_DATABASE_BYTES) {
    throw failure(
      'SQLITE_CORRUPT',
      size === undefined ? 'only its WAL is left' : `the file has ${size} bytes`,
    );
  }
}

const commands = {
  openForReading() {
    database = new Sqlite(file);
    database.exec(`pragma busy_timeout = ${BUSY_TIMEOUT_MS}; pragma query_only = on`);
  },

  /** @returns {boolean} whether the database is new */
  openForWriting() {
    lock = new Sqlite(`${file}-lock`);
    lock.exec(`pragma busy_timeout = ${LOCK_TIMEOUT_MS}; pragma journal_mode = memory`);
    return withLock(() => {
      refuseLostFile();
      const isNew = !existsSync(file);
      database = new Sqlite(file);
      // It holds the key that signs the seeds.
      if (isNew) chmodSync(file, 0o600);
      inode = statSync(file, { bigint: true }).ino;
      database.exec(`pragma busy_timeout = ${BUSY_TIMEOUT_MS}; pragma journal_mode = wal`);
      // On macOS, only `fullfsync` reaches the disk. Without `secure_delete`, deleted names stay in free pages.
      database.exec('pragma synchronous = full; pragma fullfsync = on; pragma secure_delete = on');
      return isNew;
    });
  },

  /** @type {(sql: string, parameters: readonly unknown[]) => QueryResult} */
  query(sql, parameters) {
    // After some errors SQLite rolls back by itself, and would then commit each further statement on its own.
    if (lock && !database.inTransaction) throw new Error('the transaction has ended');
    const statement = statements.get(sql) ?? prepare(sql);
    // A statement that fails is not kept. The others go to the end, so the first is the least recently used.
    statements.delete(sql);
    const result = statement(parameters);
    statements.set(sql, statement);
    if (statements.size > MAX_CACHED_STATEMENTS) statements.delete(statements.keys().next().value ?? '');
    return result;
  },

  begin() {
    lock?.exec('begin exclusive');
    // With a plain `begin`, a later statement could meet SQLITE_BUSY. libsql never resets such a statement.
    database.exec('begin immediate');
  },

  commit() {
    // SQLite would go on writing to a file that nobody can open again.
    const current = statSync(file, { bigint: true, throwIfNoEntry: false });
    if (current?.ino !== inode || current.size === 0n) {
      throw failure('SQLITE_CORRUPT', 'the file was removed, replaced or emptied');
    }
    database.exec('commit');
    lock?.exec('rollback');
  },

  rollback() {
    if (database.inTransaction) database.exec('rollback');
    if (lock?.inTransaction) lock.exec('rollback');
  },

  /** @returns {boolean} whether the WAL is now empty. A reader can prevent that. */
  checkpoint() {
    database.exec(`pragma busy_timeout = ${CHECKPOINT_TIMEOUT_MS}`);
    try {
      return withLock(() => prepare('pragma wal_checkpoint(truncate)')([]).rows[0]?.busy === 0);
    } finally {
      database.exec(`pragma busy_timeout = ${BUSY_TIMEOUT_MS}`);
    }
  },

  /** libsql closes a file only once its statements are collected, as they are when the thread ends. */
  end() {
    parentPort?.close();
  },
};

/** @typedef {typeof commands} Commands */

parentPort?.on('message', (/** @type {[keyof Commands, string, unknown[]]} */ [name, sql, parameters]) => {
  try {
    parentPort?.postMessage({ value: commands[name](sql, parameters) });
  } catch (error) {
    // A cloned error would lose its code.
    const { message, code } = /** @type {NodeJS.ErrnoException} */ (error);
    parentPort?.postMessage({ error: { message, code } });
  }
});
