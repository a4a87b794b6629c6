import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import type { Locator, Page } from '@playwright/test';
import { findReplay, verifyReplay } from 'kostky/engine';
import { paintedBoard } from '../testing/canvas.ts';
import { boardOf, dropToTheEnd, expectStatus, figure, gameOn, startGame } from '../testing/game.ts';
import { stopClock } from '../testing/places.ts';
import { expect, test } from '../testing/test.ts';

/** Nothing falls, so the figures stand still however slow the machine is. */
const STILL = { query: { props: JSON.stringify({ gravity: false }) } };

const BACKUP = new URL(
  '../../../packages/react/src/features/records/testing/export-v1.json',
  import.meta.url,
);

async function anotherTab(page: Page, url = page.url()): Promise<Page> {
  const tab = await page.context().newPage();
  await tab.goto(url);
  return tab;
}

async function dropOne(page: Page): Promise<number> {
  await startGame(gameOn(page));
  await page.keyboard.press('Space');
  return figure(gameOn(page), 'score');
}

async function finishGame(page: Page): Promise<number> {
  await startGame(gameOn(page));
  await dropToTheEnd(gameOn(page));
  return figure(gameOn(page), 'score');
}

async function openRecent(page: Page): Promise<Locator> {
  // By keyboard, since a tap just after the end of a game is ignored.
  await page.getByRole('button', { name: /^Rekord/ }).press('Enter');
  await page.getByRole('button', { name: 'Poslední' }).press('Enter');
  return page.getByRole('listitem');
}

const savedGames = (page: Page): Promise<number> =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(':game:')).length);

test('a tab closed in mid-game comes back paused @element', async ({ page, openPage }) => {
  await openPage('saves', STILL);
  const witness = await anotherTab(page);
  await page.bringToFront();
  const score = await dropOne(page);
  await page.close({ runBeforeUnload: true });
  await expect.poll(() => savedGames(witness)).toBe(1);

  await witness.reload();
  const game = gameOn(witness);
  await expectStatus(game, 'paused');
  expect(await figure(game, 'score')).toBe(score);
  await game.getByRole('button', { name: 'Pokračovat' }).click();
  await expect.poll(async () => (await paintedBoard(boardOf(game)))[19]).toContain('#');
  await dropToTheEnd(game);
  await expect.poll(() => savedGames(witness)).toBe(0);
});

test("a restart in a second tab does not take the first tab's save", async ({ page, openPage }) => {
  await openPage('saves', STILL);
  await dropOne(page);
  await page.keyboard.press('p');
  const second = await anotherTab(page);
  await expectStatus(gameOn(second), 'paused');
  await gameOn(second).press('r');
  await second.keyboard.press('p');
  await expect(await openRecent(second)).toHaveCount(1);
  await expect.poll(() => savedGames(second)).toBe(2);
});

test('a game played out in a second tab is not brought back by the first', async ({ page, openPage }) => {
  await openPage('saves', STILL);
  await dropOne(page);
  await page.keyboard.press('p');
  const second = await anotherTab(page);
  await second.getByRole('button', { name: 'Pokračovat' }).click();
  await dropToTheEnd(gameOn(second));
  await expect.poll(() => savedGames(page)).toBe(0);
  await page.reload();
  await expectStatus(gameOn(page), 'ready');
  expect(await savedGames(page)).toBe(0);
});

test('two tabs keep both results, and one file takes them to another device @element', async ({
  page,
  openPage,
}) => {
  await openPage('saves');
  const second = await anotherTab(page);
  const best = Math.max(await finishGame(second), await finishGame(page));
  await expect(await openRecent(page)).toHaveCount(2);
  const downloading = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Exportovat' }).press('Enter');
  const download = await downloading;
  const buffer = await readFile(await download.path());
  expect(download.suggestedFilename()).toMatch(/^kostky-[\d-]+\.json$/);

  // Another port is another origin, with storage of its own.
  await openPage('saves');
  const games = await openRecent(page);
  for (const report of ['Přibyly 2 hry.', '2 hry už máte.']) {
    const choosing = page.waitForEvent('filechooser');
    await page.getByRole('button', { name: 'Importovat' }).click();
    await (await choosing).setFiles({ name: 'kostky.json', mimeType: 'application/json', buffer });
    await expect(page.getByText(report)).toBeVisible();
    await expect(games).toHaveCount(2);
  }
  await page.reload();
  await expect(page.getByRole('button', { name: `Rekord ${best}` })).toBeVisible();
});

test('a game lost to a stray restart goes on from the recent games', async ({ page, openPage }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await openPage('saves', STILL);
  const score = await dropOne(page);
  await page.keyboard.press('r');
  await (await openRecent(page)).getByRole('button', { name: 'Dohrát' }).click();
  await expect(boardOf(gameOn(page))).toBeInViewport({ ratio: 0.95 });
  await page.keyboard.press('Enter');
  await expectStatus(gameOn(page), 'playing');
  expect(await figure(gameOn(page), 'score')).toBe(score);
});

test('with all storage blocked the game plays, and says so once @element', async ({ page, openPage }) => {
  await page.addInitScript(() => {
    for (const name of ['localStorage', 'indexedDB']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Access is denied.', 'SecurityError');
        },
      });
    }
  });
  await page.setViewportSize({ width: 360, height: 640 });
  await openPage('saves');
  const overlay = page.locator('.kostky-overlay');
  await expect(overlay.getByText('nedovolil uložit')).toBeInViewport();
  await finishGame(page);
  await expect(overlay.getByText('Nový rekord')).toBeInViewport();
  await expect(page.getByText('nedovolil uložit')).toHaveCount(0);

  await openRecent(page);
  await page.locator('input[type=file]').setInputFiles(fileURLToPath(BACKUP));
  await expect(page.getByText('Prohlížeč nedovolil hry uložit')).toBeVisible();
  await expect(page.getByText('Přibyly')).toHaveCount(0);
});

test('an address with another mode loses no game, and each tab gets its own back @react', async ({
  page,
  demoUrl,
}) => {
  const [marathon, sprint] = [`${demoUrl}arkada/?mode=marathon`, `${demoUrl}arkada/?mode=sprint&level=5`];
  for (const url of [marathon, sprint]) {
    await page.goto(url);
    await startGame(gameOn(page));
    for (const key of ['Space', 'p']) await page.keyboard.press(key);
  }
  await page.goto(`${demoUrl}arkada/?mode=ultra`);
  await expectStatus(gameOn(page), 'ready');
  expect(await savedGames(page)).toBe(2);

  for (const [url, lines] of [
    [marathon, '150'],
    [sprint, '40'],
  ] as const) {
    const tab = await anotherTab(page, url);
    await expectStatus(gameOn(tab), 'paused');
    await expect(tab).toHaveURL(url);
    await expect(gameOn(tab).locator('[data-stat=linesLeft]')).toHaveText(lines);
  }
  expect(await savedGames(page)).toBe(2);
});

test('open tabs follow and merge their settings, and a reset in one clears all', async ({
  page,
  openPage,
}) => {
  await openPage('saves');
  const second = await anotherTab(page);
  for (const [index, tab] of [page, second].entries()) {
    await tab.getByRole('button', { name: 'Nastavení' }).click();
    await tab.getByRole('button', { name: `${['Vlevo', 'Vpravo'][index]}: přidat klávesu` }).click();
    await tab.keyboard.press(['q', 'e'][index]!);
    await tab.getByRole('slider', { name: ['Prodleva', 'do strany'][index] }).press('Home');
  }
  const bound = (tab: Page) => tab.getByRole('button', { name: /změnit klávesu [QE]$/ });
  const stored = () => page.evaluate(() => JSON.parse(localStorage['kostky:test:preferences']).preferences);
  for (const tab of [page, second]) await expect(bound(tab)).toHaveCount(2);
  await expect.poll(stored).toEqual({
    keys: { left: ['ArrowLeft', 'q'], right: ['ArrowRight', 'e'] },
    handling: { repeatDelayMs: 0, repeatRateMs: 0 },
  });

  await page.getByRole('button', { name: /výchozí/ }).click();
  await expect(bound(second)).toHaveCount(0);
  await expect.poll(stored).toEqual({});
});

test('with localStorage full, a continued game stays in the records until it is saved', async ({
  page,
  openPage,
}) => {
  await openPage('saves', STILL);
  const score = await dropOne(page);
  await page.keyboard.press('r');
  await expect.poll(() => savedGames(page)).toBe(0);
  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.filler = (localStorage.filler ?? '') + 'x'.repeat(size);
      } catch {
        // Half as much may still fit.
      }
    }
  });
  await (await openRecent(page)).getByRole('button', { name: 'Dohrát' }).click();
  await expect(page.locator('.kostky-overlay').getByText('nedovolil uložit')).toBeVisible();

  await page.reload();
  await (await openRecent(page)).getByRole('button', { name: 'Dohrát' }).click();
  expect(await figure(gameOn(page), 'score')).toBe(score);
  await page.evaluate(() => localStorage.removeItem('filler'));
  for (const key of ['p', 'p']) await page.keyboard.press(key);
  await openRecent(page);
  await expect(page.getByText('Tady najdete své poslední hry')).toBeVisible();
  expect(await savedGames(page)).toBe(1);
});

test('after a stray restart on a phone, the way back is in sight and the score counts @element', async ({
  page,
  openPage,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  // Gravity would score.
  await stopClock(page);
  await openPage('saves');
  const score = await dropOne(page);
  await page.keyboard.press('r');
  const offer = page.getByRole('button', { name: 'Vrátit hru' });
  await expect(offer).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole('button', { name: `Rekord ${score}` })).toBeVisible();
  await offer.click();
  await expectStatus(gameOn(page), 'paused');
  await expect(gameOn(page)).toBeFocused();
  expect(await figure(gameOn(page), 'score')).toBe(score);
});

test('the first record asks the browser to keep the storage, unless that would prompt @firefox', async ({
  page,
  openPage,
  browserName,
}) => {
  await page.addInitScript(() => {
    window.asked = 0;
    // A blank tab has no storage.
    if (navigator.storage) navigator.storage.persist = async () => !!++window.asked;
  });
  await openPage('saves');
  await startGame(gameOn(page));
  expect(await page.evaluate('asked')).toBe(0);
  await dropToTheEnd(gameOn(page));
  await expect(page.getByRole('button', { name: /^Rekord \d/ })).toBeVisible();
  await expect.poll(() => page.evaluate('asked')).toBe(browserName === 'firefox' ? 0 : 1);
});

test('a game is stored after the connection to the database has died', async ({ page, openPage }) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...args) {
      Object.assign(window, { killConnection: () => this.close() });
      return transaction.apply(this, args);
    };
  });
  await openPage('saves');
  await page.waitForFunction('window.killConnection');
  await startGame(gameOn(page));
  await page.evaluate('killConnection()');
  await dropToTheEnd(gameOn(page));
  await expect.poll(() => savedGames(page)).toBe(0);
  await expect(page.getByText('nedovolil uložit')).toHaveCount(0);
  await page.reload();
  await expect(await openRecent(page)).toHaveCount(1);
});

test('a record is downloaded, deleted and put back, and its link opens it @react', async ({
  page,
  context,
  demoUrl,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto(`${demoUrl}arkada/?mode=endless`);
  const button = (name: string) => page.getByRole('button', { name });
  const games = await openRecent(page);
  await page.locator('input[type=file]').setInputFiles(fileURLToPath(BACKUP));
  await button('Další možnosti: 820').click();
  await button('Odkaz').click();
  await expect(page.getByText('Odkaz je zkopírovaný.')).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  const [download] = await Promise.all([page.waitForEvent('download'), button('Stáhnout').click()]);
  const text = await readFile(await download.path(), 'utf8');
  expect(link).toBe(`${demoUrl}zaznam/#${text}`);
  expect(verifyReplay(findReplay(text))).toMatchObject({ value: { score: 820 } });

  await button('Smazat').click();
  await expect(games).toHaveCount(2);
  await expect(button('Vrátit')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(games).toHaveCount(3);

  await page.goto(link);
  await expect(page.getByText('S nápovědou, mimo pořadí')).toBeVisible();
  await expect(button('Pauza')).toBeVisible();
  await page.keyboard.press('Space');
  await expect(button('Přehrát')).toBeVisible();

  await page.goto(`${demoUrl}zaznam/`);
  const buffer = Buffer.from(`\ufeff${text}`, 'utf16le').swap16();
  await page.locator('input[type=file]').setInputFiles({ name: 'a.txt', mimeType: 'text/plain', buffer });
  await expect(page).toHaveURL(link);
});
