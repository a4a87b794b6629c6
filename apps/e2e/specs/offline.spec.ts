import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expectStatus, gameOn, playThrough, startGame } from '../testing/game.ts';
import { DEMO_DIST, serve } from '../testing/serve.js';
import { expect, test } from '../testing/test.ts';

const workerIsInCharge = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

const workers = (page) =>
  page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length);

/** As the first release's worker did, it answers from its cache and never asks the server. */
const FIRST_WORKER = `
  const name = 'workbox-precache-v2-' + registration.scope;
  oninstall = (event) => event.waitUntil(caches.open(name).then((cache) => cache.add('./')));
  onactivate = (event) => event.waitUntil(clients.claim());
  onfetch = (event) => event.respondWith(caches.match(event.request).then((file) => file ?? fetch(event.request)));`;

/** The demo, with a way to release a new version of it, and to put other files in its place. */
async function serveReleases(base = '/tetris/') {
  let release = 1;
  const readDemo = async (path) => {
    const file = await readFile(join(DEMO_DIST, path)).catch(() => undefined);
    if (path === 'index.html') return `${file}`.replace('<html', `<html data-release="${release}"`);
    return path === 'sw.js' ? `${file}\n// ${release}` : file;
  };
  const site = { readDemo, read: readDemo, release: () => release++ };
  return Object.assign(site, await serve((path) => site.read(path), { base }));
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

test('a reload brings a new version', async ({ page }) => {
  const site = await serveReleases();
  await page.goto(site.url);
  await workerIsInCharge(page);
  site.release();
  await page.reload();
  await expect(page.locator('html')).toHaveAttribute('data-release', '2');
  await site.close();
});

test("another site on the demo's address shows at once, and the worker leaves", async ({ page }) => {
  const site = await serveReleases('/');
  await page.goto(site.url);
  await workerIsInCharge(page);
  site.read = (path) => ({ 'index.html': '<h1>My own site</h1>', 'icon.svg': 'mine' })[path];
  expect(await page.evaluate(async () => (await fetch('icon.svg')).text())).toBe('mine');
  await page.goto(site.url);
  await expect(page.getByRole('heading')).toHaveText('My own site');
  await expect.poll(() => workers(page)).toBe(0);
  await expect.poll(() => page.evaluate(() => caches.keys())).toEqual([]);
  await site.close();
});

test("the first release's worker is replaced while its tab is open", async ({ page }) => {
  const site = await serveReleases();
  site.read = (path) => (path === 'sw.js' ? FIRST_WORKER : site.readDemo(path));
  await page.goto(site.url);
  await workerIsInCharge(page);
  site.read = site.readDemo;
  site.release();
  await page.evaluate(async () => {
    const replaced = new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve));
    await (await navigator.serviceWorker.ready).update();
    await replaced;
  });
  await page.reload();
  await expect(page.locator('html')).toHaveAttribute('data-release', '2');
  expect(await page.evaluate(() => caches.keys())).toEqual([`kostky-demo-${site.url}`]);
  await site.close();
});

test('a page opens from the cache while the server hangs', async ({ page }) => {
  const site = await serveReleases();
  await page.goto(site.url);
  await workerIsInCharge(page);
  site.read = (path) => (path.endsWith('.html') ? new Promise(() => {}) : site.readDemo(path));
  await page.goto(`${site.url}kompakt/`);
  await expect(gameOn(page)).toBeVisible();
  await site.close();
});
