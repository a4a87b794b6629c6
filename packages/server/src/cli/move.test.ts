import { sql } from 'kysely';
import { describe, expect, it } from 'vitest';
import { attempt, node } from '../../../tooling/scripts/commands.js';
import { connect, mountHandler, withPostgres } from '../testing/databases.ts';
import { OWNER_TOKEN, ownerOf } from '../testing/people.ts';
import { commandFile, lacks, tempFolder } from '../testing/process.ts';
import { expectVersion1, writeVersion1 } from '../testing/version-1.ts';
import { visitor } from '../testing/visitor.ts';

const move = async (data: string, { databaseUrl = '' }) =>
  attempt(node(await commandFile(), 'move-to-postgres', '--data', data), {
    capture: true,
    env: { DATABASE_URL: databaseUrl },
  });

describe.skipIf(lacks('postgres'))('move-to-postgres', () => {
  const postgres = withPostgres();

  it('takes a database of version 1 along', async () => {
    const [data, target] = [tempFolder(), await postgres.empty()];
    await writeVersion1({ data });
    await move(data, target);
    await expectVersion1(target);
  });

  it("copies every table, keeps the feed's cursor and the seeds, and never writes over data", async () => {
    const [data, target] = [tempFolder(), await postgres.empty()];
    const before = mountHandler({ data, ownerToken: OWNER_TOKEN });
    const [eva, jan, ota] = [visitor(before), visitor(before), visitor(before)];
    await ownerOf(before).post('boards', { name: 'cup', approveNames: true });
    await eva.enter({ board: 'cup', name: 'Žofie 🧱' });
    await ownerOf(before).post(`entries/${(await jan.enter()).entry.id}/ban`);
    await ota.enter();
    const { next } = await ownerOf(before).get('feed');
    await ota.call('DELETE', '/api/players/me');
    const { replay } = await eva.play();
    await ownerOf(before).post('rooms', { format: 'duel', players: ['eva', 'jan'] });
    await before.close();
    for (const row of [
      `kostky_matches values (7, 'ab', 'duel', 'KSTK2B', 1804075200000, '{}')`,
      `kostky_standings values (7, 0, 1, 'user:eva', 'Eva', null)`,
      `kostky_ratings values (3, 'user:eva', 'cd', 27.63523138347365, 8.065506316323548, -1100, 5, 3)`,
    ])
      await sql.raw(`insert into ${row}`).execute(connect({ data }));

    expect((await move(data, target)).stdout).toMatch(/kostky_entries +2\n/);
    const [sqlite, copy] = [connect({ data }), connect(target)];
    const tables = await sql<{
      name: string;
    }>`select name from sqlite_master where type = 'table' and name glob 'kostky_*' and name not glob '*migration*'`.execute(
      sqlite,
    );
    const rowsOf = async (db, table) =>
      (await db.selectFrom(table).selectAll().execute()).map((row) => Object.values(row).join()).sort();
    for (const { name } of tables.rows) expect(await rowsOf(copy, name)).toEqual(await rowsOf(sqlite, name));

    const after = mountHandler({ ...target, ownerToken: OWNER_TOKEN });
    const { entry } = await visitor(after, eva).send(replay);
    expect((await ownerOf(after).get(`feed?after=${next}`)).items).toMatchObject([{ id: entry.id }]);
    expect((await move(data, target)).output).toContain('Nothing was moved');
    expect(await rowsOf(copy, 'kostky_settings')).toEqual(await rowsOf(sqlite, 'kostky_settings'));
  });
});
