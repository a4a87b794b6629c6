import { sql } from 'kysely';
import { expect, it } from 'vitest';
import { startServer } from '../index.ts';
import { connect, mountHandler, onEachDatabase } from '../testing/databases.ts';
import { expectVersion1, writeVersion1 } from '../testing/version-1.ts';
import { visitor } from '../testing/visitor.ts';

const start = async (config) => (await startServer({ port: 0, logLevel: 'silent', ...config })).close();

onEachDatabase((empty) => {
  it('a database of version 1 opens, with its entries, players and seeds', async () => {
    const storage = await empty();
    await writeVersion1(storage);
    await expectVersion1(storage);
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
