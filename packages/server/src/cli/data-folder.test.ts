import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { attempt, node } from '../../../tooling/scripts/commands.js';
import { mountHandler } from '../testing/databases.ts';
import { commandFile, startCommand, tempFolder } from '../testing/process.ts';
import { visitor } from '../testing/visitor.ts';

function site() {
  const [folder, cwd] = [join(tempFolder(), 'config'), tempFolder()];
  const config = join(folder, 'kostky.json');
  mkdirSync(folder);
  writeFileSync(config, '{ "online": false }');
  const list = async (from: string) =>
    (
      await attempt(node(await commandFile(), 'list', '--config', config), {
        cwd: from,
        capture: true,
        env: { DATABASE_URL: '' },
      })
    ).output;
  return { folder, cwd, list, serve: () => startCommand(['--config', config], { cwd }) };
}

async function addEntry(parent: string, name: string) {
  const handler = mountHandler({ data: join(parent, 'kostky-data') });
  await visitor(handler).enter({ name });
  await handler.close();
}

it('a new site keeps its data beside its config, wherever it is started', async () => {
  const { folder, cwd, list, serve } = site();
  await visitor(await serve()).enter({ name: 'Eva' });
  expect([folder, cwd].map((parent) => existsSync(join(parent, 'kostky-data')))).toEqual([true, false]);
  expect(await list(tempFolder())).toContain('Eva');
});

it('a site with its data in the working directory finds it, and afterwards from anywhere', async () => {
  const { cwd, list, serve } = site();
  await addEntry(cwd, 'Eva');
  const server = await serve();
  expect((await visitor(server).list()).entries).toMatchObject([{ name: 'Eva' }]);
  await server.stop();
  expect(await list(tempFolder())).toContain('Eva');

  rmSync(join(cwd, 'kostky-data'), { recursive: true });
  expect(await list(cwd)).toContain('kostky.json.data-path says');
});

it('with a database in both places, the owner must choose', async () => {
  const { folder, cwd, list } = site();
  await Promise.all([addEntry(cwd, 'Eva'), addEntry(folder, 'Jan')]);
  expect(await list(cwd)).toContain('Choose one with "data"');
  expect(await list(folder)).toContain('Jan');
});
