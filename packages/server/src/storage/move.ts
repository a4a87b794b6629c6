// Copies every table that SQLite has, so a new table needs no change here.
import { sql, type Kysely } from 'kysely';
import type { Database } from './database.ts';

type Row = Record<string, unknown>;
type AnySql = Kysely<Record<string, Row>>;

/** A row can hold a replay of 2 MB. */
const ROWS_AT_ONCE = 100;
const ROW_ID = 'kostky_row';

async function listTables(source: AnySql): Promise<string[]> {
  const { rows } = await sql<{ name: string }>`select name from sqlite_master
    where type = 'table' and name glob 'kostky_*' and name not glob 'kostky_migration*' order by name`.execute(
    source,
  );
  return rows.map(({ name }) => name);
}

async function copyTable(source: AnySql, target: AnySql, table: string): Promise<number> {
  for (let count = 0, after: unknown = 0; ;) {
    const { rows } = await sql<Row>`select rowid as ${sql.id(ROW_ID)}, * from ${sql.table(table)}
      where rowid > ${after} order by rowid limit ${ROWS_AT_ONCE}`.execute(source);
    if (rows.length === 0) return count;
    after = rows.at(-1)![ROW_ID];
    count += rows.length;
    await target
      .insertInto(table)
      .values(rows.map(({ [ROW_ID]: _, ...row }) => row))
      .execute();
  }
}

/** New rows must come after the copied ones, and in the feed also after those that were deleted. */
async function continueSequences(source: AnySql, target: AnySql, table: string): Promise<void> {
  const { rows: columns } = await sql<{
    name: string;
  }>`select column_name as name from information_schema.columns
    where table_schema = current_schema() and table_name = ${table} and column_default like 'nextval%'`.execute(
    target,
  );
  const { rows: used } = await sql<{
    seq: number;
  }>`select seq from sqlite_sequence where name = ${table}`.execute(source);
  for (const { name } of columns) {
    await sql`select setval(pg_get_serial_sequence(${table}, ${name}),
      greatest(max(${sql.id(name)}), ${used[0]?.seq ?? 0}) + 1, false) from ${sql.table(table)}`.execute(
      target,
    );
  }
}

async function copyAll(source: AnySql, target: AnySql): Promise<Map<string, number>> {
  const tables = await listTables(source);
  await sql`lock table ${sql.join(tables.map((table) => sql.table(table)))}`.execute(target);
  // A server that was only started on PostgreSQL has left settings there, and nothing else.
  await target.deleteFrom('kostky_settings').execute();
  const counts = new Map<string, number>();
  for (const table of tables) {
    if (await target.selectFrom(table).selectAll().limit(1).executeTakeFirst()) {
      throw new Error(
        `kostky: PostgreSQL already has data in ${table}. Nothing was moved. Use an empty database.`,
      );
    }
    counts.set(table, await copyTable(source, target, table));
    await continueSequences(source, target, table);
    await sql`analyze ${sql.table(table)}`.execute(target);
  }
  return counts;
}

/** Copies all or nothing, and gives the number of rows in each table. SQLite is locked meanwhile, and stays as it is. */
export const moveToPostgres = (sqlite: Database, postgres: Database): Promise<Map<string, number>> =>
  sqlite.change('move', (source) =>
    postgres.change('move', (target) => copyAll(source as unknown as AnySql, target as unknown as AnySql)),
  );
