import { mkdirSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { Kysely, PostgresDialect, sql, SqliteDialect, type SqliteDatabase } from 'kysely';
import type { Settings } from '../config.ts';
import type { Logger } from '../log.ts';
import { migrate } from './migrations.ts';
import type { Sql, Tables } from './tables.ts';

export interface Database {
  readonly db: Sql;
  /** A transaction that no other change to this player's rows overlaps. Its first statement must write. */
  change<Value>(player: string, work: (db: Sql) => Promise<Value>): Promise<Value>;
}

export const sqliteFile = (data: string): string => resolve(data, 'kostky.sqlite');

async function connectSqlite(file: string): Promise<SqliteDatabase> {
  const { default: Sqlite } = await import('libsql');
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  const database = new Sqlite(file);
  // A commit then waits for no disk, which would stall the matches, and still outlives the process.
  database.exec('pragma busy_timeout = 2000; pragma journal_mode = wal; pragma synchronous = normal');
  // Or the names of removed players would stay in the file's free pages.
  database.exec('pragma secure_delete = on');
  return database as unknown as SqliteDatabase;
}

async function postgresDialect(connectionString: string, log: Logger): Promise<PostgresDialect> {
  const { Pool, TypeOverrides, types } = await import('pg');
  const parsers = new TypeOverrides();
  parsers.setTypeParser(types.builtins.INT8, Number);
  const pool = new Pool({ connectionString, types: parsers, connectionTimeoutMillis: 5000, keepAlive: true });
  // An error that nobody hears ends the process. One on a busy connection also fails its query.
  pool.on('error', ({ message }) => log.warn({ cause: message }, 'lost a database connection'));
  pool.on('connect', (client) => client.on('error', () => {}));
  return new PostgresDialect({ pool });
}

/** Connects, and brings the tables up to date. */
export async function openDatabase({ data, databaseUrl }: Settings, log: Logger): Promise<Database> {
  const db = new Kysely<Tables>({
    dialect: databaseUrl
      ? await postgresDialect(databaseUrl, log)
      : new SqliteDialect({ database: () => connectSqlite(sqliteFile(data)) }),
  });
  try {
    await migrate(db, databaseUrl ? 'postgres' : 'sqlite');
  } catch (error) {
    await db.destroy().catch(() => {});
    const { message, code } = error as NodeJS.ErrnoException;
    const place = databaseUrl ? 'at DATABASE_URL' : sqliteFile(data);
    throw new Error(`kostky: the database ${place} cannot be opened: ${message || code}.`, { cause: error });
  }

  return {
    db,
    change: (player, work) =>
      db.transaction().execute(async (transaction) => {
        // SQLite has one writer at a time anyway.
        if (databaseUrl) await sql`select pg_advisory_xact_lock(hashtext(${player}))`.execute(transaction);
        return work(transaction);
      }),
  };
}
