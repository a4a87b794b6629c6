// A released migration is never edited: a change is a new one at the end.
import { Migrator, sql, type Migration } from 'kysely';
import type { Sql } from '../tables.ts';
import { leaderboard } from './001-leaderboard.ts';
import { players } from './002-players.ts';
import { matches } from './003-matches.ts';

export type Dialect = 'sqlite' | 'postgres';

/** Each gives its statements. */
const STEPS: Record<string, (dialect: Dialect) => string[]> = {
  '001-leaderboard': leaderboard,
  '002-players': players,
  '003-matches': matches,
};

function migrations(dialect: Dialect): Record<string, Migration> {
  const run = (statements: string[]): Migration => ({
    async up(db) {
      for (const statement of statements) await sql.raw(statement).execute(db);
    },
  });
  return Object.fromEntries(Object.entries(STEPS).map(([name, step]) => [name, run(step(dialect))]));
}

/** Without it, Kysely would take the tables of another schema for ours. */
const currentSchema = async (db: Sql): Promise<string | undefined> =>
  (await sql<{ name: string }>`select current_schema() as name`.execute(db)).rows[0]?.name;

/** Whether PostgreSQL's current schema has had exactly this release's migrations. */
export async function isUpToDate(db: Sql): Promise<boolean> {
  const table = await sql`select 1 from pg_tables
    where schemaname = current_schema() and tablename = 'kostky_migrations'`.execute(db);
  if (table.rows.length === 0) return false;
  const { rows } = await sql<{ name: string }>`select name from kostky_migrations order by name`.execute(db);
  return rows.map(({ name }) => name).join() === Object.keys(STEPS).join();
}

/** On PostgreSQL, Kysely takes a lock and begins a transaction by itself. On SQLite, `db` must be in one. */
export async function migrate(db: Sql, dialect: Dialect): Promise<void> {
  const migrator = new Migrator({
    db,
    provider: { getMigrations: async () => migrations(dialect) },
    migrationTableSchema: dialect === 'postgres' ? await currentSchema(db) : undefined,
    migrationTableName: 'kostky_migrations',
    migrationLockTableName: 'kostky_migration_lock',
  });
  const { error } = await migrator.migrateToLatest();
  if (/previously executed migration/.test(`${error}`)) {
    throw new Error('a newer release has written it. Update @kostky/server');
  }
  if (error) throw error;
}
