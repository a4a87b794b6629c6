import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { statSync } from 'node:fs';
import { sql } from 'kysely';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { connect, withPostgres, type Storage } from '../../testing/databases.ts';
import { commandFile, lacks, tempFolder } from '../../testing/process.ts';
import { expectVersion1, writeVersion1 } from '../../testing/version-1.ts';

async function killWhen(
  { data = tempFolder(), databaseUrl = '' }: Storage,
  isMidway: () => unknown,
): Promise<void> {
  const server = spawn(process.execPath, [await commandFile(), '--port', '0', '--data', data], {
    env: { ...process.env, DATABASE_URL: databaseUrl, REDIS_URL: '' },
    stdio: 'ignore',
  });
  onTestFinished(() => void server.kill('SIGKILL'));
  await vi.waitUntil(isMidway, 60_000);
  server.kill('SIGKILL');
  await once(server, 'exit');
}

it('SQLite opens whole after a kill in the middle of a migration', async () => {
  const storage = { data: tempFolder() };
  const before = await writeVersion1(storage);
  // After the migration's own statements, this makes SQLite write them to its WAL, and then never ends.
  await sql
    .raw(
      `create trigger stall before insert on kostky_migrations begin
    insert into kostky_settings values ('filler', zeroblob(20000000));
    select count(*) from (with recursive endless(n) as (select 1 union all select n from endless) select n from endless);
  end`,
    )
    .execute(before);
  await killWhen(
    storage,
    () => (statSync(`${storage.data}/kostky.sqlite-wal`, { throwIfNoEntry: false })?.size ?? 0) > 5e6,
  );

  const after = connect(storage);
  expect(
    (await sql`select name from sqlite_master where name = 'kostky_players'`.execute(after)).rows,
  ).toEqual([]);
  await sql`drop trigger stall`.execute(after);
  await expectVersion1(storage);
});

describe.skipIf(lacks('postgres'))('PostgreSQL', () => {
  const postgres = withPostgres();

  it('opens whole after a kill in the middle of a migration', async () => {
    const storage = await postgres.empty();
    const db = await writeVersion1(storage);
    await db.transaction().execute(async (reader) => {
      // The migration makes its first tables, and then waits to change this one.
      await sql`lock table kostky_entries in access share mode`.execute(reader);
      await killWhen(
        storage,
        async () => (await sql`select 1 from pg_locks where not granted`.execute(db)).rows[0],
      );
    });
    await expectVersion1(storage);
  });
});
