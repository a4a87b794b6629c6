// The second release's own server filled these databases, and gave the answers beside them.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { attempt, node } from '../../../tooling/scripts/commands.js';
import { mountHandler, onEachDatabase } from '../testing/databases.ts';
import { restore } from '../testing/dumps.ts';
import { commandFile, tempFolder } from '../testing/process.ts';
import { visitor } from '../testing/visitor.ts';

const read = (name) => readFileSync(join(import.meta.dirname, '../testing/second-release', name), 'utf8');

async function open(storage) {
  const kind = storage.data ? 'sqlite' : 'postgres';
  const then = JSON.parse(read(`${kind}.json`));
  await restore(storage, read(`${kind}.sql`));
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(then.now) });
  onTestFinished(() => void vi.useRealTimers());

  const config = { ...storage, boards: then.boards };
  const file = join(tempFolder(), 'config.json');
  writeFileSync(file, JSON.stringify(config));
  const run = async (...args) =>
    attempt(node(await commandFile(), ...args, '--config', file), {
      capture: true,
      env: { DATABASE_URL: '' },
    });
  return { then, config, run };
}

onEachDatabase((empty) => {
  it("the second release's database gives the same rankings and replays", async () => {
    const { then, config } = await open(await empty());
    const player = visitor(mountHandler(config), then);
    for (const [path, answer] of Object.entries(then.answers))
      expect.soft(await player.call('GET', path), path).toMatchObject(answer);

    const site = mountHandler({ ...config, identify: () => '7' });
    expect((await visitor(site).list()).own).toMatchObject(then.ownOfUser);
  });

  it('its seeds are still spent or good, and its hidden entries can be shown again', async () => {
    const { then, config, run } = await open(await empty());
    const player = visitor(mountHandler(config), then);
    expect((await player.send(then.sent)).status).toBe(200);
    expect(await player.send(then.unsent)).toMatchObject({ status: 201, entry: { rank: 1 } });
    await run('unhide', then.hiddenId);
    expect((await player.list()).entries.map(({ id }) => id)).toContain(then.hiddenId);
  });

  it('its export has the same rows, and new columns only after the old', async () => {
    const { then, run } = await open(await empty());
    const rowsOf = (csv) => csv.trim().split(/\r?\n/);
    const before = rowsOf(then.csv);
    const rows = rowsOf((await run('export')).stdout);
    expect(rows.map((row, index) => row.slice(0, before[index]?.length))).toEqual(before);
  });
});
