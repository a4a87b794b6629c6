import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { attempt, node } from '../../../tooling/scripts/commands.js';
import { mountHandler, onEachDatabase, type Storage } from '../testing/databases.ts';
import { OWNER_TOKEN, ownerOf } from '../testing/people.ts';
import { commandFile, tempFolder } from '../testing/process.ts';
import { visitor } from '../testing/visitor.ts';
import { readConfig } from './read-config.ts';

async function run({ data, databaseUrl = '' }: Storage, ...args: string[]) {
  const command = node(await commandFile(), ...args, ...(data ? ['--data', data] : []));
  return attempt(command, { capture: true, env: { DATABASE_URL: databaseUrl } });
}

onEachDatabase((empty) => {
  it('a new link for the owner ends the old one, and the commands know the boards made with it', async () => {
    const storage = await empty();
    const server = mountHandler({ ...storage, ownerToken: OWNER_TOKEN });
    await visitor(server).list();
    const newLink = async () =>
      (await run(storage, 'owner-link', 'https://example.org/hry/')).stdout.trim().split('#');
    const [[, ended], [page, token]] = [await newLink(), await newLink()];
    expect(page).toBe('https://example.org/hry/api/owner/');
    const statusWith = async (secret) => (await ownerOf(server, secret).get('feed')).status;
    expect(await Promise.all([ended, token, OWNER_TOKEN].map(statusWith))).toEqual([401, 200, 200]);

    await ownerOf(server, token).post('boards', { name: 'cup' });
    const { entry } = await visitor(server).enter({ board: 'cup' });
    expect((await run(storage, 'list', 'cup')).stdout).toContain('Eva');
    await run(storage, 'ban', entry.id);
    expect((await visitor(server).list('', 'cup')).entries).toEqual([]);
  });

  it('the owner lists, hides and brings back entries while the server runs', async () => {
    const storage = await empty();
    const server = mountHandler(storage);
    const [eva, jan] = [visitor(server), visitor(server)];
    await jan.enter({ name: 'Jan', pieces: 12 });
    await eva.enter({ name: 'Eva worse' });
    const { entry } = await eva.enter({ name: 'Eva', pieces: 24 });
    const names = async () => (await jan.list('period=week')).entries.map(({ name }) => name);

    expect((await run(storage, 'list', 'classic')).stdout).toMatch(
      new RegExp(`\n1 +${entry.id} .* Eva\n2 .* Jan\n$`),
    );
    expect((await run(storage, 'hide', entry.id)).stdout).toBe('Hid 1 entry of Eva.\n');
    expect(await names()).toEqual(['Jan', 'Eva worse']);
    expect((await jan.call('GET', `/api/entries/${entry.id}/replay`)).status).toBe(404);
    await run(storage, 'hide', entry.id, '--player');
    expect(await names()).toEqual(['Jan']);
    await run(storage, 'unhide', entry.id);
    expect(await names()).toEqual(['Eva', 'Jan']);
  });

  it('a hidden player stays hidden, also after deleting their entries, until the owner brings them back', async () => {
    const storage = await empty();
    const eva = visitor(mountHandler(storage));
    await run(storage, 'hide', (await eva.enter()).entry.id, '--player');
    expect((await eva.enter({ pieces: 12 })).status).toBe(201);
    expect((await eva.list()).entries).toEqual([]);
    await eva.call('DELETE', '/api/players/me');
    const { entry } = await eva.enter();
    expect((await eva.list()).entries).toEqual([]);

    await run(storage, 'unhide', entry.id, '--player');
    await eva.enter({ name: 'Eva again', pieces: 12 });
    expect((await eva.list()).entries).toMatchObject([{ name: 'Eva again' }]);
  });

  it('the winners are exported in their order, each once and without the hidden', async () => {
    const storage = await empty();
    const server = mountHandler(storage);
    const eva = visitor(server);
    await visitor(server).enter({ name: 'Jan', pieces: 12 });
    await eva.enter({ name: 'Eva worse' });
    await eva.enter({ name: 'Eva', pieces: 24 });
    const { entry } = await visitor(server).enter({ name: 'Bot', pieces: 24 });
    await run(storage, 'hide', entry.id);

    expect((await run(storage, 'export', 'classic', '--limit', '3')).stdout).toMatch(
      /^\ufeff"rank","id",.*\n1,.*"Eva",.*\n2,.*"Jan",.*\n$/,
    );
    expect((await run(storage, 'export', '--limit', '3')).output).toContain('need a board');
    expect((await run(storage, 'export', 'easter')).output).toContain('pass --config');
  });

  it('the CSV keeps every name as text', async () => {
    const storage = await empty();
    const eva = visitor(mountHandler(storage));
    for (const name of ['=1+1', '+420', '-A1', '@SUM(A1)', 'a;=A1', 'Žofie, "Z"']) await eva.enter({ name });

    const [head, ...rows] = (await run(storage, 'export', 'classic')).stdout.trimEnd().split('\n');
    expect(head!.replaceAll('"', '')).toBe('\ufeffid,board,name,score,lines,elapsedMs,at,day,player,hidden');
    expect(rows.map((row) => /"classic",(".*"),\d+,\d+,\d+,/.exec(row)?.[1])).toEqual([
      ...[`"'=1+1"`, `"'+420"`, `"'-A1"`, `"'@SUM(A1)"`, `"a;'=A1"`, `"Žofie, ""Z"""`],
    ]);
  });
});

describe('the command', () => {
  it.each([
    [['lsit'], '"lsit" is no command'],
    [['--port', '80a'], '"port" must be a whole number'],
    [['list'], 'there is no database at'],
  ])('refuses %j, and makes no database', async (args, message) => {
    const data = join(tempFolder(), 'data');
    expect(await run({ data }, ...args)).toMatchObject({
      ok: false,
      output: expect.stringContaining(message),
    });
    expect(existsSync(data)).toBe(false);
  });

  it.each(['utf8', 'utf16le'] as const)(
    'reads a config saved on Windows in %s, under the flags and the environment',
    async (encoding) => {
      const folder = tempFolder();
      const config = join(folder, 'kostky.json');
      writeFileSync(config, '\ufeff{ "data": "žebříček",\r\n "port": 1, "host": "::1" }\r\n', encoding);
      expect(await readConfig({ config, host: '::' }, { PORT: '2' })).toEqual({
        data: join(folder, 'žebříček'),
        port: 2,
        host: '::',
      });
    },
  );

  it('names a config file that is broken', async () => {
    const config = join(tempFolder(), 'kostky.json');
    writeFileSync(config, '{ "port": }');
    await expect(readConfig({ config }, {})).rejects.toThrow(`the config file ${config} cannot be read`);
  });
});
