import { cpSync, readdirSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT, run } from '../../../packages/tooling/scripts/commands.js';
import { howToGet, lacks } from '../../../packages/tooling/scripts/programs.js';
import { figure, gameOn, playThrough } from '../testing/game.ts';
import { createHost, HOST_TIMEOUT } from '../testing/host.ts';
import { expect, test } from '../testing/test.ts';

test.describe.configure({ timeout: HOST_TIMEOUT });

let host;
/** One site for each React, so that its own dependencies are installed once. */
const hosts = {};
const hostWith = (major) => (hosts[major] ??= createHost('vite-site', `react-${major}`));
test.afterAll(() => Promise.all(Object.values(hosts).map((it) => it.remove())));

async function expectToPlay(page, url, react) {
  await page.goto(url);
  await expect(page.locator('#react')).toHaveText(react);
  await expect(page.locator('#worker')).toHaveText('38');
  await playThrough(gameOn(page));
  await expect(page.locator('#endings')).toHaveText(`${await figure(gameOn(page), 'score')} over`);
}

async function buildAndServe() {
  await host.run('typescript');
  await host.run('vite', 'build');
  return host.serve('dist');
}

/** A repository with the working tree as its one commit, and nothing built. */
async function commitCheckout(folder) {
  const generated = /^(node_modules|dist|storybook-static|test-results|\.(git|turbo|reports))$/;
  for (const name of readdirSync(ROOT)) {
    cpSync(join(ROOT, name), join(folder, name), {
      recursive: true,
      filter: (path) => !generated.test(basename(path)),
    });
  }
  const settings = ['user.name=test', 'user.email=test@example.com', 'commit.gpgsign=false'];
  for (const command of [['init'], ['add', '.'], ['commit', '--no-verify', '-m', 'Snapshot']]) {
    await run(['git', ...settings.flatMap((each) => ['-c', each]), ...command], {
      cwd: folder,
      capture: true,
    });
  }
  return `git+${pathToFileURL(folder)}`;
}

for (const major of [19, 18]) {
  test(`a Vite site with React ${major} installs the tarball, type-checks and plays`, async ({ page }) => {
    host = hostWith(major);
    await host.install();
    const react = new RegExp(`^${major}\\.`);
    await expectToPlay(page, await buildAndServe(), react);
    // StrictMode runs effects twice in development only.
    await expectToPlay(page, await host.start('vite', '--host', '127.0.0.1', '--port', '0'), react);
  });
}

test('a Vite site installs from a git URL, type-checks and plays', async ({ page }) => {
  test.skip(lacks('git'), howToGet('git'));
  host = hostWith(19);
  rmSync(join(host.folder, 'node_modules/kostky'), { recursive: true, force: true });
  await host.install('--allow-git=root', await commitCheckout(join(host.scratch, 'kostky')));
  await expectToPlay(page, await buildAndServe(), /^19\./);
});
