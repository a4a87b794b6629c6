import type { Settings } from '../config.ts';
import type { Logger } from '../log.ts';
import { sqliteFile } from './sqlite/file.ts';
import { openSqlite } from './sqlite/open.ts';
import type { Sql } from './tables.ts';

export interface Database {
  /** For reading. Every write goes through `change`. */
  readonly db: Sql;
  /**
   * Runs `work` as a whole or not at all, and resolves once it is on disk. Changes with the same key, such as a
   * player, never overlap; a change may have several. `work` must wait only for the `db` that it is given, since other changes wait for it.
   */
  change<Value>(key: string | string[], work: (db: Sql) => Promise<Value>): Promise<Value>;
  /** Runs a short read at a moment when no change that began earlier can still commit after a later one. */
  betweenChanges<Value>(read: (db: Sql) => Promise<Value>): Promise<Value>;
  /** Removes the copies of deleted rows from the files. */
  eraseDeleted(): Promise<void>;
  /** An earlier error that will not go away, such as a damaged page. */
  fatalError(): Error | undefined;
  close(): Promise<void>;
}

export interface OpenOptions {
  /** Refuses a database that the server could not run on. Commands leave that out, so they can still export it. */
  verify: boolean;
  /** Lets a change on PostgreSQL take an hour. */
  patient?: boolean;
  /** Hears how long each query took. */
  onQuery?: (ms: number) => void;
}

/** Connects, and brings the tables up to date. */
export async function openDatabase(
  { data, databaseUrl }: Settings,
  log: Logger,
  options: OpenOptions = { verify: true },
): Promise<Database> {
  if (!databaseUrl) return openSqlite(sqliteFile(data), log, options);
  const { openPostgres } = await import('./postgres.ts');
  return openPostgres(databaseUrl, log, options);
}
