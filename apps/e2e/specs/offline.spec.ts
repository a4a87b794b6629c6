import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expectStatus, gameOn, playThrough, startGame } from '../testing/game.ts';
import { DEMO_DIST, serve } from '../testing/serve.js';
import { expect, test } from '../testing/test.ts';

const workerIsInCharge = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

/** The demo, with a way to release a new version of it. */
async function serveReleases() {
  let release = 1;
  const read = async (path) => {
    const file = await readFile(join(DEMO_DIST, path)).catch(() => undefined);
    return path === 'sw.js' ? `${file}\n// ${release}` : file;
  };
  return { ...(await serve(read, { base: '/tetris/' })), release: () => release++ };
}

test('tetris.html plays from a file, and asks for no other', async ({ page }) => {
  const url = pathToFileURL(join(DEMO_DIST, 'tetris.html')).href;
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.goto(url);
  await expect(page.getByRole('link')).toHaveCount(0);
  await playThrough(gameOn(page));
  expect(requests.filter((each) => !each.startsWith('data:'))).toEqual([url]);
});

test('after one visit the site is installable, and every page plays with the server gone', async ({
  page,
}) => {
  const site = await serveReleases();
  await page.goto(site.url);
  await workerIsInCharge(page);
  const session = await page.context().newCDPSession(page);
  const { errors, data } = await session.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  const { display, icons, start_url: start } = JSON.parse(data);
  expect([display, new URL(start, site.url).href]).toEqual(['standalone', site.url]);
  expect(icons.map(({ sizes }) => sizes)).toEqual(expect.arrayContaining(['192x192', '512x512']));
  await site.close();

  for (const path of [
    'arkada/?mode=dig',
    'kompakt/',
    'kompakt',
    'trenink/?drill=editor',
    'trenink/?drill=race',
    'arkada?mode=dig',
  ]) {
    await page.goto(site.url + path);
    await expect(gameOn(page)).toBeVisible();
  }
  await page.goto(site.url);
  await playThrough(gameOn(page));
});

test('an update waits, and never reloads a page in mid-game', async ({ page }) => {
  const site = await serveReleases();
  await page.goto(site.url);
  await workerIsInCharge(page);
  await startGame(gameOn(page));
  site.release();
  await page.evaluate(async () => {
    window.registration = await navigator.serviceWorker.ready;
    await window.registration.update();
  });
  // A reload would lose this variable.
  await expect.poll(() => page.evaluate(() => window.registration.waiting?.state)).toBe('installed');
  await expectStatus(gameOn(page), 'playing');
  await site.close();
});
