import { readFile } from 'node:fs/promises';
import type { Locator, Page } from '@playwright/test';
import { paintedBoard } from '../testing/canvas.ts';
import { boardOf, dropToTheEnd, expectStatus, figure, gameOn, startGame } from '../testing/game.ts';
import { expect, test } from '../testing/test.ts';

/** Nothing falls, so the figures hold still however slow the machine is. */
const STILL = { query: { props: JSON.stringify({ gravity: false }) } };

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

test('a tab closed in mid-game comes back paused', async ({ page, openPage }) => {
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
  expect(await savedGames(witness)).toBe(0);
});

test("a restart in a second tab does not take the first tab's save", async ({ page, openPage }) => {
  await openPage('saves', STILL);
  await dropOne(page);
  await page.keyboard.press('p');
  const second = await anotherTab(page);
  await expectStatus(gameOn(second), 'paused');
  await gameOn(second).press('r');
  await second.keyboard.press('p');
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

test('two tabs keep both results, and one file takes them to another device', async ({ page, openPage }) => {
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

test('with all storage blocked the game plays, and says so once', async ({ page, openPage }) => {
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
});
