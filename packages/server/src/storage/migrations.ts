// A released migration is never edited: a change is a new one at the end.
import { Migrator, sql, type Migration } from 'kysely';
import type { Sql } from './tables.ts';

export type Dialect = 'sqlite' | 'postgres';

function migrations(dialect: Dialect): Record<string, Migration> {
  const sequence = dialect === 'sqlite' ? 'integer primary key' : 'bigserial primary key';
  const step = (...statements: string[]): Migration => ({
    async up(db) {
      for (const statement of statements) await sql.raw(statement).execute(db);
    },
  });

  return {
    '001-leaderboard': step(
      'create table kostky_settings (name text primary key, value text not null)',
      `create table kostky_entries (
        seq ${sequence},
        id text not null unique,
        board text not null,
        player text not null,
        name text not null,
        score bigint not null,
        lines bigint not null,
        elapsed_ms bigint not null,
        cost bigint not null,
        received_at bigint not null,
        day text,
        hidden integer not null default 0,
        replay text not null
      )`,
      'create index kostky_entries_by_player on kostky_entries (player)',
      `create table kostky_bests (
        player text not null,
        ranking text not null,
        cost bigint not null,
        seq bigint not null,
        primary key (player, ranking)
      )`,
      'create index kostky_bests_in_order on kostky_bests (ranking, cost, seq)',
      'create index kostky_bests_sample on kostky_bests (ranking, cost, seq) where seq % 128 = 0',
    ),
    '002-hidden-players': step('create table kostky_hidden_players (player text primary key)'),
  };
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
  return rows.map(({ name }) => name).join() === Object.keys(migrations('postgres')).join();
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
