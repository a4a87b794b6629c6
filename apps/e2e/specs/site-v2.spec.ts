// The expected values are what the second release gave.
import { visitor } from '../../../packages/server/src/testing/visitor.ts';
import { mount, start } from '../pages/site-v2-server.ts';
import { dropToTheEnd, expectStatus, gameOn, HUMAN_PACE_MS, startGame } from '../testing/game.ts';
import { expect, test } from '../testing/test.ts';

const seen = (page) => expect.poll(() => page.evaluate(() => window.seen));
const button = (page, name) => page.getByRole('button', { name, exact: true });
const press = async (page, ...keys) => {
  for (const key of keys) await page.keyboard.press(key);
};

test.use({ locale: 'en-GB' });

test("the second release's engine, parts, seams and languages work", async ({ page, openPage }) => {
  await openPage('site-v2', { query: { page: 'parts' } });
  expect(await page.evaluate(() => window.runEngine())).toEqual({
    events: ['attack', 'played', 'played', 'played'],
    due: [],
    over: ['over', 0, [0, 0], 1, 0, 4],
    record: expect.stringMatching(/^M1\..*\.0uqm5fr$/),
    verified: 0,
    incoming: [2, [{ rows: 2, hole: 3, ripeAtMs: 500 }]],
    bot: [0.65, 'hardDrop', 'hardDrop'],
    solved: [4, [['hardDrop']]],
    presses: ['wallLeft', 'right'],
    rankedBy: ['score', 'time'],
    fumen: ['v115@bhC8DeC8JeAgWiAFLDmClcJSAVjiSAVG88A4N88AZe?UABCnorDFbUVEvDCAA', [['IT', 'O', 'One row']]],
  });
  await startGame(gameOn(page));
  await press(page, 'Space');
  await expect(page.locator('#figure')).toBeVisible();
  await seen(page).toMatchObject({ pressed: 'hardDrop', painted: true });
  await button(page, 'Rewind').click();
  await expect(page.locator('[data-stat=linesLeft]')).toHaveText('4');

  await openPage('site-v2', { query: { page: 'languages' } });
  await expect(page.locator('.kostky[lang]')).toHaveCount(7);
  await expect(page.locator('#fr')).toContainText('Niveau');
  await page.locator('#de .kostky-primary').first().click();
  await dropToTheEnd(page.locator('#de'));
  await expect(page.locator('#de .kostky-overlay')).toContainText(/Ergebnis: \d+0 Zeilen/);
});

test("the second release's training works", async ({ page, openPage }) => {
  const game = gameOn(page);
  await openPage('site-v2', { query: { page: 'puzzle' } });
  await startGame(game);
  await press(page, 'Space');
  await seen(page).toMatchObject({ solved: { assisted: false } });

  await openPage('site-v2', { query: { page: 'practice' } });
  await startGame(game);
  await press(page, 'Space', 'Space', 'u', 'u', 'i');
  expect(await page.evaluate(() => [controls.getState().pieces, addon.getSession().assisted])).toEqual([
    1,
    true,
  ]);

  await openPage('site-v2', { query: { page: 'race' } });
  await expect(game.first()).toContainText('Jan');
  await startGame(game.first());
  await press(page, 'Space');
  await expectStatus(game.first(), 'over');

  await openPage('site-v2', { query: { page: 'diagram' } });
  await button(page, 'Play from here').click();
  await expectStatus(game, 'playing');

  await openPage('site-v2', { query: { page: 'editor' } });
  await button(page, 'Play from here').click();
  await button(page, 'Mirror').click();
  await seen(page).toMatchObject({ edited: expect.stringMatching(/^v115@/) });
});

test("the second release's match of two players works", async ({ page, openPage }) => {
  await openPage('site-v2', { query: { page: 'local' } });
  const root = page.locator('.mine[data-phase]');
  await expect(root).toHaveAttribute('data-phase', 'lobby');
  await button(page, 'Start').click();
  await expect(root).toHaveAttribute('data-phase', 'playing');
  await expect(root.locator('[data-player="1"] [data-stat=attack]')).toBeVisible();
  while ((await root.getAttribute('data-phase')) === 'playing') await press(page, 'l');
  await seen(page).toMatchObject({ match: { winner: 0, wins: [1, 0], strength: null, assisted: false } });
  await expect(root.locator('a[href^="/match/#"]')).toBeVisible();
});

test("the second release's server, leaderboard, element and online match work", async ({
  page,
  browser,
  openPage,
}, testInfo) => {
  const server = await start({ data: testInfo.outputPath('data') });
  try {
    const game = gameOn(page);
    await openPage('site-v2', { query: { page: 'contest', server: server.url }, mode: 'production' });
    await expect(game).toContainText('This game is for the leaderboard');
    await startGame(game);
    await dropToTheEnd(game, HUMAN_PACE_MS);
    await expect(game.getByRole('link', { name: 'topOut' })).toBeVisible();
    await game.getByLabel('Your name').fill('Eva');
    await game.getByLabel('Your name').press('Enter');
    await expect(game).toContainText('Rank 1');
    expect((await visitor(server).list()).entries).toMatchObject([{ rank: 1, name: 'Eva' }]);

    await openPage('site-v2', { query: { page: 'element', server: server.url }, mode: 'production' });
    await expect(page.getByText('Win a coffee')).toBeVisible();
    await expect(game).toHaveAttribute('lang', 'de');
    await page.locator('kostky-game').evaluate((element) => element.start());
    await expectStatus(game, 'playing');
    await dropToTheEnd(game, HUMAN_PACE_MS);
    await expect(page.getByText('Claim your prize')).toBeVisible();
    await seen(page).toMatchObject({ event: 'gameOver', result: ['goal', 3] });

    await openPage('site-v2', {
      query: { page: 'online', server: server.url, name: 'Eva' },
      mode: 'production',
    });
    const guest = await browser.newPage();
    await guest.goto(page.url().replace('Eva', 'Jan'));
    for (const side of [page, guest]) await button(side, 'Quick match').click();
    const root = guest.locator('.mine[data-phase]');
    await expectStatus(root, 'playing');
    await dropToTheEnd(root, HUMAN_PACE_MS);
    await seen(page).toMatchObject({ match: { forfeitedBy: null, record: expect.any(String) } });
    // Either of two who search at once may get the first seat.
    const { winner, player, names } = await page.evaluate(() => window.seen.match);
    expect([winner, names[player], names[1 - player]]).toEqual([player, 'Eva', 'Jan']);
    await Promise.all([page.close(), guest.close()]);
  } finally {
    await server.close();
  }
});

// eslint-disable-next-line no-empty-pattern -- Playwright reads a test's needs from this pattern.
test("the second release's routes work inside a site's own server", async ({}, testInfo) => {
  const handler = mount({ data: testInfo.outputPath('data') });
  try {
    const user = visitor(handler, { headers: { 'X-User': '7', 'X-Forwarded-For': '127.0.0.1' } });
    expect(await user.enter({ name: 'Eva' })).toMatchObject({ status: 201, entry: { rank: 1, name: 'Eva' } });
    expect((await user.list('period=week&limit=3')).own).toMatchObject({ rank: 1 });
    expect(await visitor(handler).call('POST', '/api/boards/classic/seeds')).toMatchObject({
      status: 401,
      reason: 'signedOut',
    });
    expect((await user.call('DELETE', '/api/players/me')).status).toBe(204);
    expect((await user.list()).entries).toEqual([]);
  } finally {
    await handler.close();
  }
});
