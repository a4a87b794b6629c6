import { join } from 'node:path';
import { Kysely, PostgresDialect, SqliteDialect } from 'kysely';
import Sqlite from 'libsql';
import { Client, Pool } from 'pg';
import { beforeAll, describe, onTestFinished } from 'vitest';
import { createLeaderboard, type LeaderboardConfig } from '../index.ts';
import { lacks, startPostgres, tempFolder } from './process.ts';

export type Storage = Pick<LeaderboardConfig, 'data' | 'databaseUrl'>;

/** A connection of the test's own. */
export function connect({ data, databaseUrl }: Storage) {
  // A pool ends before its sockets have closed, so they may still hear that PostgreSQL stops.
  const createPool = () => new Pool({ connectionString: databaseUrl }).on('error', () => {});
  const dialect = data
    ? new SqliteDialect({ database: new Sqlite(join(data, 'kostky.sqlite')) })
    : new PostgresDialect({ pool: createPool() });
  const db = new Kysely({ dialect });
  onTestFinished(() => db.destroy());
  return db;
}

/** Runs PostgreSQL for the enclosing suite. `empty` gives a schema of its own. */
export function withPostgres() {
  let service: Awaited<ReturnType<typeof startPostgres>>;
  let count = 0;
  beforeAll(async () => {
    service = await startPostgres();
    return service.remove;
  });

  return {
    stop: () => service.stop(),
    start: () => service.start(),
    async empty(): Promise<Storage> {
      const client = new Client(service.url);
      await client.connect();
      const schema = `test_${++count}`;
      await client.query(`create schema ${schema}`);
      await client.end();
      return { databaseUrl: `${service.url}?options=-c%20search_path%3D${schema}` };
    },
  };
}

/** Declares the same tests for both databases. */
export function onEachDatabase(declare: (empty: () => Promise<Storage>) => void): void {
  describe('on SQLite', () => declare(async () => ({ data: tempFolder() })));
  describe.skipIf(lacks('postgres'))('on PostgreSQL', () => declare(withPostgres().empty));
}

/** A handler that lasts as long as the test. */
export function mountHandler(config: LeaderboardConfig = {}) {
  const handler = createLeaderboard({ logLevel: 'silent', data: tempFolder(), ...config });
  onTestFinished(handler.close);
  return handler;
}
