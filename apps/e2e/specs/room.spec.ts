// Real browsers play each format to its end, beside simulated players.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser, BrowserContextOptions, Page } from '@playwright/test';
import { verifyMatch, verifyReplay } from 'kostky/engine';
import { chromiumLaunchOptions } from '../../../packages/tooling/scripts/browser.js';
import { ROOT } from '../../../packages/tooling/scripts/commands.js';
import { startServerProcess } from '../../../packages/tooling/scripts/services.js';
import { addPlayer } from '../../bench/src/rooms/player.js';
import { expectAccessible } from '../testing/access.ts';
import { badLineTo } from '../testing/bad-line.ts';
import { DEMO_DIST } from '../testing/serve.js';
import { expect, test } from '../testing/test.ts';

/** A name for loopback, under which a page is no secure context, as when a laptop serves a hall. */
const LAPTOP = 'laptop.test';
const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
const launch = chromiumLaunchOptions();

test.use({
  launchOptions: {
    ...launch,
    args: [...(launch.args ?? []), `--host-resolver-rules=MAP ${LAPTOP} 127.0.0.1`],
  },
});

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const root = (page: Page) => page.locator('[data-phase]');
const plain = (text: string) => text.replace(/[\u2068\u2069]/g, '');

let server;
let undo: (() => unknown)[];
let errors: Error[];

test.beforeEach(async () => {
  const config = test.info().outputPath('config.json');
  writeFileSync(config, JSON.stringify({ data: 'data', static: DEMO_DIST, limits: { cpuPercent: 100 } }));
  server = await startServerProcess(join(ROOT, 'packages/server/dist/bin.js'), ['--config', config]);
  [undo, errors] = [[], []];
});
test.afterEach(async () => {
  for (const close of undo) await close();
  await server.stop();
  expect(errors).toEqual([]);
});

async function open(browser: Browser, url: string, options: BrowserContextOptions = {}) {
  const context = await browser.newContext({ locale: 'cs-CZ', serviceWorkers: 'block', ...options });
  undo.push(() => context.close());
  const page = await context.newPage();
  page.on('pageerror', (error) => errors.push(error));
  await page.goto(url);
  return page;
}

/** A host with a big screen, a phone on a slow line over plain HTTP, and simulated players. */
async function gather(
  browser: Browser,
  others: { name: string; piecesPerSecond: number; strength?: number }[],
) {
  const host = await open(browser, `${server.url}/parta/`);
  await button(host, 'Založit místnost a promítat').click();
  const code = (await host.locator('.kostky-join-code').innerText()).replace(/\s/g, '');
  const line = await badLineTo(server.url, 150, 60);
  const phone = await open(browser, `${line.url.replace('127.0.0.1', LAPTOP)}/parta/?room=${code}`, PHONE);
  expect(await phone.evaluate(() => isSecureContext)).toBe(false);
  await phone.getByLabel('Vaše jméno').fill('=Eva <b>');
  await button(phone, 'Připojit se').tap();
  await expect(host.locator('.kostky-roster')).toContainText('=Eva <b>');
  for (const habits of others) undo.push((await addPlayer(server.url, code, habits)).close);
  undo.push(line.close);
  return { host, phone, line, code };
}

async function dropUntilOut(phone: Page) {
  await expect(root(phone)).toHaveAttribute('data-status', 'playing');
  await expect(async () => {
    await phone.keyboard.press('Space');
    expect(await root(phone).getAttribute('data-status')).not.toBe('playing');
  }).toPass({ intervals: [120] });
}

/** Every page shows the stored standings, and every stored game verifies. */
async function expectAgreement(...pages: Page[]) {
  const link = pages[0].getByRole('link', { name: 'Přehrát' });
  await expect(link).toBeVisible({ timeout: 60_000 });
  const id = /match=(\w+)/.exec((await link.getAttribute('href'))!)![1];
  const { match } = await (await fetch(`${server.url}/api/matches/${id}`)).json();
  const names = match.standings.map(({ name }) => name);
  for (const page of pages) {
    await expect(root(page)).toHaveAttribute('data-phase', 'over');
    await expect(page.locator('.kostky-running-table tbody th')).toHaveText(names);
    await expect(page.locator('.kostky-podium-step > bdi')).toHaveText(names.slice(0, 3));
  }
  const games = [
    ...(match.replays ?? []).map((it) => verifyReplay(it)),
    ...(match.duels ?? []).map(({ record }) => verifyMatch(record)),
  ];
  expect(games.map(({ ok }) => ok)).toEqual(Array(match.duels ? names.length - 1 : names.length).fill(true));
  return { id, names };
}

test('a battle, in which a phone loses its line and the host reloads', async ({ browser }) => {
  const { host, phone, line, code } = await gather(browser, [
    { name: 'Ota', piecesPerSecond: 2, strength: 4 },
    { name: 'Ota', piecesPerSecond: 0.7 },
    { name: 'Rude', piecesPerSecond: 0.9 },
  ]);
  await button(host, 'Rude').click();
  await button(host, 'Přejmenovat').waitFor();
  await host.getByLabel('Nové jméno').fill('Iva');
  await button(host, 'Přejmenovat').click();
  await expect(phone.locator('.kostky-roster bdi')).toHaveText(['=Eva <b>', 'Ota', 'Ota 2', 'Iva']);
  await Promise.all([host, phone].map((page) => expectAccessible(page)));
  const screen = await open(browser, `${server.url}/parta/?room=${code}&view=screen`);
  await button(host, 'Spustit hru').click();

  await expect(root(phone)).toHaveAttribute('data-status', 'playing');
  await expect(screen.locator('.kostky-wall-tile')).toHaveCount(4);
  await expect(screen.locator('[data-status]')).toHaveCount(0);
  await phone.locator('.kostky-aim').tap();
  await expect(phone.locator('.kostky-aim')).toContainText('Odplata');
  line.cut();
  await expect(phone.getByText('Spojení vypadlo')).toBeVisible();
  line.mend();
  await host.reload();
  await expect(button(host, 'Ukončit hru')).toBeVisible();
  await expect(phone.getByText('Spojení vypadlo')).toBeHidden();
  await dropUntilOut(phone);

  const { id, names } = await expectAgreement(host, phone, screen);
  expect(names[0]).toBe('Ota');
  await expectAccessible(host);
  const [download] = await Promise.all([
    host.waitForEvent('download'),
    button(host, 'Tabulka v\u00a0CSV').click(),
  ]);
  expect(readFileSync(await download.path(), 'utf8')).toMatch(
    /^\ufeff"Pořadí";"Jméno";"Body"\r\n1;"Ota";3\r\n[^]*;"'=Eva <b>";/,
  );
  await screen.goto(`${server.url}/zaznam/?match=${id}`);
  await expect(screen.locator('.kostky-plate > bdi').first()).toHaveText('1. Ota');
});

test('a race, after which the server restarts', async ({ browser }) => {
  const { host, phone } = await gather(browser, [
    { name: 'Ota', piecesPerSecond: 5, strength: 4 },
    { name: 'Iva', piecesPerSecond: 4, strength: 4 },
  ]);
  await button(host, 'Závod').click();
  await button(host, 'Spustit hru').click();
  await dropUntilOut(phone);
  await expect(phone.locator('.kostky-wall-tile')).toHaveCount(3);
  expect((await expectAgreement(host, phone)).names).toEqual(['Ota', 'Iva', '=Eva <b>']);
  await server.stop();
  for (const page of [host, phone]) await expect(page.getByRole('alert')).toContainText('Server se vypnul');
});

test('a knock-out, with the final on the big screen', async ({ browser }) => {
  const { host, phone } = await gather(browser, [
    { name: 'Ota', piecesPerSecond: 1, strength: 4 },
    { name: 'Iva', piecesPerSecond: 1.4 },
    { name: 'Jan', piecesPerSecond: 1.6 },
  ]);
  await button(host, 'Pavouk').click();
  await button(host, 'Spustit hru').click();
  await expect(host.getByRole('list', { name: 'Semifinále' }).getByRole('listitem')).toHaveCount(2);
  await expect(phone.locator('[data-status]')).toHaveCount(1);
  await dropUntilOut(phone);
  await expect(host.locator('.kostky-plate > bdi')).toHaveCount(2, { timeout: 30_000 });
  const { names } = await expectAgreement(host, phone);
  expect([names[0], names[3]]).toEqual(['Ota', '=Eva <b>']);
  expect(plain(await host.getByRole('heading', { level: 2 }).innerText())).toContain('Ota');
});

test('on a static host the page says that it needs a server', async ({ page, demoUrl, problems }) => {
  await page.goto(`${demoUrl}parta/`);
  await expect(page.getByRole('alert')).toHaveText(/^Hra online potřebuje server/);
  expect(new Set(problems.splice(0))).toEqual(new Set([expect.stringContaining('404')]));
});
