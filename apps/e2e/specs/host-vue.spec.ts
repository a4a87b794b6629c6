import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { node, ROOT, run } from '../../../packages/tooling/scripts/commands.js';
import { figure, gameOn, pausedScore, playThrough } from '../testing/game.ts';
import { createHost, HOST_TIMEOUT } from '../testing/host.ts';
import { expect, test } from '../testing/test.ts';

let host;
test.afterEach(() => host?.remove());

test("a Vue site installs the tarball, type-checks and plays the guide's example", async ({ page }) => {
  test.setTimeout(HOST_TIMEOUT);
  host = createHost('vue');
  const example = readFileSync(join(host.folder, 'Game.vue'), 'utf8');
  expect(readFileSync(join(ROOT, 'docs/element.md'), 'utf8')).toContain(example);
  await host.install();
  // As a server that renders the site would.
  await run(node('--input-type=module', '-e', "import 'kostky/element'"), {
    cwd: host.folder,
    capture: true,
  });
  await host.run('typescript');
  await host.run('vite', 'build');

  await page.goto(await host.serve('dist'));
  const game = gameOn(page);
  await expect(game).toHaveAttribute('data-layout', 'compact');
  await expect(game.getByText('Zahrajete si?')).toBeVisible();
  expect(await figure(game, 'level')).toBe(3);
  await playThrough(game);
  await expect(page.getByRole('heading')).toHaveText(`Best: ${await figure(game, 'score')}`);

  for (const key of ['r', 'Space']) await page.keyboard.press(key);
  await page.getByRole('button', { name: 'Toggle' }).click();
  await expect(game).toHaveCount(0);
  await page.getByRole('button', { name: 'Toggle' }).click();
  const score = await pausedScore(game);
  await page.reload();
  expect(await pausedScore(game)).toBe(score);
});
