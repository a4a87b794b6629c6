import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { longGame } from '../../../packages/server/src/testing/games.ts';
import { visitor } from '../../../packages/server/src/testing/visitor.ts';
import { docExamples, exampleFileName, needsNext } from '../../../packages/tooling/checks/docs.js';
import { ROOT } from '../../../packages/tooling/scripts/commands.js';
import { pack } from '../../../packages/tooling/scripts/pack.js';
import { howToGet, lacks } from '../../../packages/tooling/scripts/programs.js';
import { startPostgres } from '../../../packages/tooling/scripts/services.js';
import {
  dropToTheEnd,
  expectStatus,
  figure,
  gameOn,
  HUMAN_PACE_MS,
  pausedScore,
  playThrough,
  startGame,
} from '../testing/game.ts';
import { createHost, HOST_TIMEOUT } from '../testing/host.ts';
import { expect, test } from '../testing/test.ts';

let host, url;
const startNext = () => host.start('next', 'start', '--hostname', '127.0.0.1', '--port', '0');

test.beforeAll(async () => {
  test.setTimeout(HOST_TIMEOUT);
  host = createHost('next');
  const packed = await Promise.all(
    ['packages/react', 'packages/server'].map((folder) => pack(folder, host.scratch)),
  );
  await host.install(...packed.map(({ tarball }) => tarball));
  // The build type-checks every file of the site, and so the examples in the docs that import Next.js.
  mkdirSync(join(host.folder, 'examples'));
  for (const example of docExamples().filter(needsNext)) {
    writeFileSync(join(host.folder, 'examples', exampleFileName(example)), example.code);
  }
  await host.run('next', 'build');
  url = await startNext();
});
test.afterAll(() => host?.remove());

test('a server component renders the game, which hydrates cleanly and plays', async ({ page }) => {
  const html = await (await page.goto(url)).text();
  expect(html).toContain('data-status="ready"');
  await expect(page.locator('#server')).toHaveText('ready');
  await playThrough(gameOn(page));
});

test('back and forward hide the game and bring it back paused, with its add-ons at work', async ({
  page,
}) => {
  await page.goto(`${url}saves`);
  const game = gameOn(page);
  async function leaveAndComeBack(leave) {
    await leave();
    await expect(page.getByRole('heading', { name: 'About us' })).toBeVisible();
    // It is still in the document, in an Activity, where it hears no key.
    await expect(game).toBeHidden();
    await expect(game).toHaveCount(1);
    await page.keyboard.press('r');
    await page.goBack();
    await expect(game).toBeVisible();
  }

  await startGame(game);
  await page.keyboard.press('Space');
  await leaveAndComeBack(() => page.getByRole('link', { name: 'About' }).click());
  await expectStatus(game, 'paused');
  await page.keyboard.press('p');
  await expectStatus(game, 'playing');
  await leaveAndComeBack(() => page.goForward());
  const score = await pausedScore(game);
  await page.reload();
  expect(await pausedScore(game)).toBe(score);

  await page.keyboard.press('p');
  await dropToTheEnd(game);
  await leaveAndComeBack(() => page.getByRole('link', { name: 'About' }).click());
  await game.getByRole('button', { name: `Rekord ${await figure(game, 'score')}` }).press('Enter');
  await expect(page.getByRole('listitem')).toHaveCount(1);
});

test('an add-on that throws is reported to the site, and the game goes on', async ({ page, problems }) => {
  await page.goto(`${url}saves`);
  const game = gameOn(page);
  await startGame(game);
  await page.getByRole('button', { name: 'Break' }).click();
  await expect(page.locator('#error')).toHaveText('Error: The add-on broke.');
  await expect(game.getByRole('button', { name: 'Rekordy' })).toBeVisible();
  await dropToTheEnd(game);
  expect(problems.splice(0)).toEqual([expect.stringContaining('The add-on broke.')]);
});

test('a production build without the stylesheet says what is missing', async ({ page, problems }) => {
  await page.goto(`${url}unstyled`);
  await expect.poll(() => problems.length).toBeGreaterThan(0);
  expect(problems.splice(0)).toEqual([
    "warning: kostky: the stylesheet is missing. Add import 'kostky/styles.css'.",
  ]);
});

test.describe('the leaderboard', () => {
  test('is the code that the guides show', () => {
    const shown = docExamples().map(({ code }) => code);
    for (const file of ['app/api/[...kostky]/route.ts', 'app/leaderboard/page.tsx']) {
      expect(shown).toContain(readFileSync(join(ROOT, 'apps/e2e/hosts/next', file), 'utf8'));
    }
    // This site's config has a setting of its own as well.
    const setting = "serverExternalPackages: ['@kostky/server']";
    expect(shown).toContain(`export default { ${setting} };\n`);
    expect(readFileSync(join(ROOT, 'apps/e2e/hosts/next/next.config.ts'), 'utf8')).toContain(setting);
  });

  test('refuses to run without DATABASE_URL, and makes no database of its own', async () => {
    const before = readdirSync(host.folder);
    expect((await fetch(`${url}api/boards`)).status).toBe(503);
    expect(readdirSync(host.folder)).toEqual(before);
  });
});

test.describe('the leaderboard on PostgreSQL', () => {
  test.skip(lacks('postgres'), howToGet('postgres'));
  let postgres, url;
  test.beforeAll(async () => {
    postgres = await startPostgres();
    host.env.DATABASE_URL = postgres.url;
    url = await startNext();
    host.env.DATABASE_URL = undefined;
  });
  test.afterAll(() => postgres?.remove());

  test('ranks two games in a row, played in the page', async ({ page }) => {
    await page.goto(`${url}leaderboard`);
    const game = gameOn(page);
    await expect(game).toContainText('This game is for the leaderboard.');
    await startGame(game);
    await dropToTheEnd(game, HUMAN_PACE_MS);
    await game.getByLabel('Your name for the leaderboard').fill('Eva');
    await page.keyboard.press('Enter');
    await expect(game).toContainText('Rank 1 on the leaderboard');
    const first = await figure(game, 'score');

    await page.keyboard.press('r');
    await expectStatus(game, 'playing');
    await dropToTheEnd(game, HUMAN_PACE_MS);
    // The server deals the pieces, so either game can be the better one.
    const isBetter = (await figure(game, 'score')) > first;
    await expect(game).toContainText(
      isBetter ? 'Rank 1 on the leaderboard' : 'Your better result holds rank 1',
    );
  });

  test('checks a long game in its worker, from the handler and from the installed command', async () => {
    const command = await host.start('@kostky/server', '--port', '0', '--data', 'other-data');
    for (const server of [url, command]) {
      const eva = visitor({ url: server.slice(0, -1) });
      const replay = longGame({ seed: (await eva.seeds())[0] }, 1000).padEnd(50_000);
      expect((await eva.send(replay)).status).toBe(201);
    }
  });
});
