import { closeSync, existsSync, openSync } from 'node:fs';
import { expect, it, onTestFinished } from 'vitest';
import { startCommand, tempFolder } from './testing/process.ts';
import { visitor } from './testing/visitor.ts';

it.skipIf(!existsSync('/dev/full'))(
  'a server whose log is on a full disk works, and ends on SIGTERM',
  async () => {
    const stdout = openSync('/dev/full', 'w');
    onTestFinished(() => closeSync(stdout));
    const server = await startCommand(['--data', tempFolder()], { stdout });
    for (const name of ['Eva', 'Jan']) expect((await visitor(server).enter({ name })).status).toBe(201);
    expect(await server.stop()).toBe(0);
  },
);

it('so does a server whose log nobody reads', async () => {
  const server = await startCommand(['--data', tempFolder()], { stdout: 'pipe' });
  // A refusal logs its path. Together these are more than a pipe holds.
  for (let count = 0; count < 60; count++) await visitor(server).list('', 'x'.repeat(10_000));
  expect((await visitor(server).enter()).status).toBe(201);
  expect(await server.stop()).toBe(0);
});
