import { join } from 'node:path';
import { Kysely, PostgresDialect, sql, SqliteDialect } from 'kysely';
import Sqlite from 'libsql';
import { Pool } from 'pg';
import { expect, it, onTestFinished, vi } from 'vitest';
import { startServer } from '../index.ts';
import v1 from '../testing/database-v1.json';
import { mountHandler, onEachDatabase, type Storage } from '../testing/databases.ts';
import { visitor } from '../testing/visitor.ts';

function connect({ data, databaseUrl }: Storage) {
  const dialect = data
    ? new SqliteDialect({ database: new Sqlite(join(data, 'kostky.sqlite')) })
    : new PostgresDialect({ pool: new Pool({ connectionString: databaseUrl }) });
  const db = new Kysely({ dialect });
  onTestFinished(() => db.destroy());
  return db;
}

const start = async (config) => (await startServer({ port: 0, logLevel: 'silent', ...config })).close();

onEachDatabase((empty) => {
  it('a database of version 1 opens, with its entries, players and seeds', async () => {
    const storage = await empty();
    const db = connect(storage);
    for (const statement of v1.schema) {
      const own = storage.data ? statement : statement.replace('seq integer', 'seq bigserial');
      await sql.raw(own).execute(db);
    }
    for (const [table, rows] of Object.entries(v1.rows)) await db.insertInto(table).values(rows).execute();
    if (!storage.data)
      await sql`select setval('kostky_entries_seq_seq', max(seq)) from kostky_entries`.execute(db);
    vi.useFakeTimers({ toFake: ['Date'], now: new Date(v1.now) });
    onTestFinished(() => void vi.useRealTimers());

    const player = visitor(mountHandler(storage), v1);
    for (const [path, answer] of Object.entries(v1.answers))
      expect(await player.call('GET', path)).toMatchObject(answer);
    expect([(await player.send(v1.sent)).status, (await player.send(v1.unsent)).status]).toEqual([200, 201]);
  });

  it('a database of a newer release is refused', async () => {
    const storage = await empty();
    await start(storage);
    await sql`insert into kostky_migrations values ('999-future', '2099-01-01')`.execute(connect(storage));
    await expect(start(storage)).rejects.toThrow('a newer release has written it');
  });

  it('a board may change its options only while it has no entries', async () => {
    const storage = await empty();
    const withOptions = (options) => ({ ...storage, boards: [{ name: 'classic', options }] });
    await start(withOptions({ mode: 'sprint' }));
    await visitor(mountHandler(storage)).enter();
    await start(withOptions({ startLevel: 1 }));
    await expect(start(withOptions({ startLevel: 2 }))).rejects.toThrow('give the board a new name');
  });

  it('a rank is exact up to 10,000, and beyond that a marked estimate', async () => {
    const storage = await empty();
    const eva = visitor(mountHandler(storage));
    const { replay } = await eva.play();
    const db = connect(storage);
    async function addBetterPlayers(from: number, to: number) {
      const entries = `with recursive numbers(n) as (select ${from} union all select n + 1 from numbers where n < ${to})
        insert into kostky_entries (id, board, player, name, score, lines, elapsed_ms, cost, received_at, replay)
        select 'id ' || n, 'classic', 'player ' || n, 'Jan', 9999, 0, 0, -9999, 0, '' from numbers`;
      const bests = `insert into kostky_bests select player, board, cost, seq from kostky_entries
        where name = 'Jan' on conflict do nothing`;
      for (const statement of [entries, bests]) await sql.raw(statement).execute(db);
    }
    await addBetterPlayers(1, 9999);
    const { entry } = await eva.send(replay);
    expect([entry.rank, entry.estimated]).toEqual([10_000, undefined]);

    await addBetterPlayers(10_000, 20_000);
    const { own } = await eva.list();
    expect(own.estimated).toBe(true);
    expect(Math.abs(own.rank - 20_001)).toBeLessThan(200);
  });
});
