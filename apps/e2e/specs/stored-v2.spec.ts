// A player used `site-v2` on the second release, and the fixture holds what the browser and the server then had.
import { readFileSync } from 'node:fs';
import { mock } from 'node:test';
import { verifyMatch } from 'kostky/engine';
import { restore } from '../../../packages/server/src/testing/dumps.ts';
import { visitor } from '../../../packages/server/src/testing/visitor.ts';
import { start } from '../pages/site-v2-server.ts';
import { serveFixturePage } from '../testing/fixture-page.ts';
import { expectStatus, figure, gameOn, startGame } from '../testing/game.ts';
import { expect, test as base } from '../testing/test.ts';

const then = JSON.parse(readFileSync(new URL('../testing/browser-v2.json', import.meta.url), 'utf8'));
const NEXT_DAY = Date.parse(then.now) + 86_400_000;

const test = base.extend({
  server: async ({ page }, use, testInfo) => {
    const data = testInfo.outputPath('data');
    await restore({ data }, then.database.join('\n'));
    // Seeds and waiting games last a week.
    mock.timers.enable({ apis: ['Date'], now: NEXT_DAY });
    await page.clock.setSystemTime(NEXT_DAY);
    const server = await start({ data });
    await use(server);
    await page.close();
    await server.close();
    mock.timers.reset();
  },
  /** Opens a page of the site. The browser has the fixture's storage. */
  visit: async ({ page, context, server }, use) => {
    const site = await serveFixturePage('site-v2', { mode: 'production' });
    // Stored names hold the server's address, whose port differs in each run.
    const localStorage = then.localStorage.map(({ name, value }) => ({
      name: name.replace(encodeURIComponent(then.server), encodeURIComponent(server.url)),
      value,
    }));
    const origin = new URL(site.url).origin;
    await context.setStorageState({
      cookies: [],
      origins: [{ origin, localStorage, indexedDB: then.indexedDB }],
    });
    await use((name, hash = '') => page.goto(`${site.url}?page=${name}&server=${server.url}${hash}`));
    await site.close();
  },
});

test.use({ locale: 'en-GB' });

async function expectRecords(page) {
  await expect.poll(() => page.evaluate(() => window.seen.bests)).toEqual(then.bests);
  await page.getByRole('button', { name: 'Recent', exact: true }).click();
  for (const score of [then.sentScore, ...then.waiting.map(({ score }) => score)])
    await expect(
      page
        .getByRole('dialog')
        .getByRole('listitem')
        .filter({ hasText: score.toLocaleString('en') }),
    ).toHaveCount(1);
}

test("the second release's player, waiting games, save, settings and records open", async ({
  page,
  server,
  visit,
}) => {
  await visit('contest');
  const game = gameOn(page);
  await expectStatus(game, 'paused');
  expect(await figure(game, 'score')).toBe(then.saved.score);
  expect(await page.evaluate(() => engine.formatBoard(controls.getState()))).toBe(then.saved.board);
  await expect(game.getByRole('button', { name: /sound on/ })).toBeVisible();

  // One row: the games went to the player who had the first entry.
  const { call, list } = visitor(server);
  await expect
    .poll(async () => (await list()).entries)
    .toMatchObject([{ name: 'Žofie', score: then.waiting[1].score }]);
  const { secret } = JSON.parse(then.localStorage.find(({ name }) => name.endsWith(':me')).value);
  const { own } = await visitor(server, { secret }).list();
  expect((await call('GET', `/api/entries/${own.id}/replay`)).replay).toBe(then.waiting[1].replay);
  await expect
    .poll(() =>
      page.evaluate(() => Object.keys(localStorage).filter((name) => name.includes('leaderboard-games'))),
    )
    .toEqual([]);
  // 200 is the answer to a game that the server has already.
  expect((await visitor(server, { secret }).send(then.waiting[0].replay, { name: 'Žofie' })).status).toBe(
    200,
  );

  await page
    .getByRole('button', { name: /^Records|Best/ })
    .first()
    .click();
  await expectRecords(page);
});

test("the second release's progress, name and matches open", async ({ page, visit }) => {
  await visit('puzzles');
  await expect(page.getByRole('button', { name: /^Digging 1,.*solved$/ })).toBeVisible();
  await expect(page.getByText(/^1 of \d+ solved$/)).toBeVisible();
  await visit('clears');
  await expect(gameOn(page)).toContainText('best 2');
  await visit('finesse');
  await startGame(gameOn(page));
  await expect(page.locator('[data-stat=weak]')).toHaveText('1');
  await visit('versus');
  await expect(page.locator('[data-phase]')).toContainText('Strongest beaten: 1');
  await visit('online');
  await expect(page.getByLabel('Your name')).toHaveValue('Žofie');

  for (const { record, winner, wins, rounds } of then.matches) {
    expect(verifyMatch(record).value).toMatchObject({ winner, wins, rounds });
    await page.goto('about:blank');
    await visit('match', `#${record}`);
    await expect(page.getByRole('group', { name: 'Jan' })).toBeVisible();
    await page.keyboard.press('End');
    await expect(page.getByText('Eva wins!').first()).toBeVisible();
  }
});

test("the second release's backup file opens in another browser", async ({ page, context, visit }) => {
  await context.setStorageState({ cookies: [], origins: [] });
  await visit('contest');
  await expect.poll(() => page.evaluate(() => window.seen.bests)).toEqual([]);
  await page
    .getByRole('button', { name: /^Records|Best/ })
    .first()
    .click();
  const file = { name: 'kostky.json', mimeType: 'application/json', buffer: Buffer.from(then.backup) };
  await page.locator('input[type=file]').setInputFiles(file);
  await expectRecords(page);
  await visit('versus');
  await expect(page.locator('[data-phase]')).toContainText('Strongest beaten: 1');
});
