// The demo's arena as a new player meets it, on a phone first.
import type { Page } from '@playwright/test';
import { expectStatus, gameOn } from '../testing/game.ts';
import { expect, test } from '../testing/test.ts';
import { centreOf, PHONE } from '../testing/touch.ts';

test.use({ serviceWorkers: 'block' });
// Playwright says so when it blocks the worker.
test.afterEach(({ problems }) => {
  problems.splice(0, Infinity, ...problems.filter((text) => !text.includes('registration blocked')));
});

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const boardOf = async (page: Page) => (await page.locator('.kostky-board').first().boundingBox())!;

async function play(page: Page, url: string) {
  await page.goto(url);
  await button(page, 'Start').click();
  await expectStatus(gameOn(page).first(), 'playing');
}

async function topOut(page: Page) {
  for (let drops = 0; drops < 20; drops++) await page.keyboard.press('Space');
  await expectStatus(gameOn(page), 'over');
}

const smallestText = (page: Page) =>
  page.evaluate(() => {
    const hasText = ({ childNodes }: Element) =>
      [...childNodes].some((node) => node instanceof Text && node.data.trim());
    const shown = [...document.querySelectorAll('main *')].filter(
      (it) => hasText(it) && it.checkVisibility(),
    );
    return Math.min(...shown.map((it) => parseFloat(getComputedStyle(it).fontSize)));
  });

for (const [width, height, board] of [
  [390, 844, 310],
  [320, 568, 200],
  [568, 320, 125],
] as const) {
  test.describe(`on a phone of ${width} × ${height}`, () => {
    test.use({ ...PHONE, viewport: { width, height } });

    test('the arena, a match and the viewer have a large board and no small text', async ({
      page,
      demoUrl,
    }) => {
      for (const path of ['arkada/?mode=sprint', 'souboj/?opponent=bot', 'zaznam/']) {
        await page.goto(demoUrl + path);
        await expect(page.locator('.kostky .kostky-primary').first()).toBeInViewport({ ratio: 1 });
        const isCrowded = path === 'zaznam/' && width === 320;
        expect((await boardOf(page)).width, path).toBeGreaterThanOrEqual(isCrowded ? 180 : board);
        expect(await smallestText(page), path).toBeGreaterThanOrEqual(12);
      }
    });

    test('after a game, no button lies where the pad was', async ({ page, demoUrl }) => {
      await play(page, `${demoUrl}arkada/?mode=sprint`);
      const spots = await Promise.all((await page.locator('.kostky-thumb button').all()).map(centreOf));
      await topOut(page);
      const under = await page.evaluate(
        (spots) =>
          spots.flatMap(
            ({ x, y }) => document.elementFromPoint(x, y)!.closest('button, a')?.textContent ?? [],
          ),
        spots,
      );
      expect([spots.length, under]).toEqual([7, []]);
    });
  });
}

test.describe('on a phone', () => {
  test.use({ ...PHONE, viewport: { width: 390, height: 844 } });

  test('gestures alone give a larger board, and a left hand moves the queue aside', async ({
    page,
    demoUrl,
  }) => {
    await page.goto(`${demoUrl}arkada/?mode=sprint`);
    const before = await boardOf(page);
    for (const name of ['Nastavení', 'Jen gesta', 'Pro leváky', 'Zavřít', 'Start'])
      await button(page, name).tap();
    await expectStatus(gameOn(page), 'playing');
    await expect(button(page, 'Vlevo')).toBeHidden();
    const board = await boardOf(page);
    expect(board.width).toBeGreaterThan(before.width);
    expect((await centreOf(page.locator('.kostky-next'))).x).toBeLessThan(board.x);
  });

  test('the tab to the pages covers no button of a game on its side', async ({ page, demoUrl }) => {
    await page.setViewportSize({ width: 568, height: 320 });
    await page.goto(demoUrl);
    const tab = (await button(page, 'Stránky').boundingBox())!;
    const board = await boardOf(page);
    expect([tab.x >= board.x, tab.x + tab.width <= board.x + board.width]).toEqual([true, true]);
    expect(tab.y + tab.height).toBeLessThan((await button(page, 'Start').boundingBox())!.y);
  });
});

const LESSONS = {
  move: ['Posuňte dílek←→', 'ArrowLeft'],
  turn: ['Otočte ho↑', 'ArrowUp'],
  drop: ['Položte hoMezerník', 'Space'],
  hold: ['Odložte si dílek na pozdějiC', 'c'],
};

for (const [piece, seed, order] of [
  ['Z', 0, ['move', 'turn', 'drop', 'hold']],
  ['O', 6, ['move', 'drop', 'turn', 'hold']],
] as const) {
  test(`a first game that begins with ${piece} teaches four moves by their keys, and no later one does`, async ({
    page,
    demoUrl,
  }) => {
    await page.addInitScript((chosen) => (Math.random = () => chosen / 2 ** 32), seed);
    await play(page, `${demoUrl}arkada/?mode=endless`);
    const coach = page.locator('.coach');
    for (const [text, key] of order.map((lesson) => LESSONS[lesson])) {
      await expect(coach).toHaveText(text);
      await page.keyboard.press(key);
    }
    await expect(coach).toHaveCount(0);
    await play(page, `${demoUrl}arkada/?mode=sprint`);
    await expect(coach).toHaveCount(0);
  });
}

test('a card leads back to the paused game, and Back from its replay to its result', async ({
  page,
  demoUrl,
}) => {
  await play(page, `${demoUrl}arkada/?mode=sprint`);
  await page.keyboard.press('Space');
  await button(page, 'Režimy').click();
  await page.getByRole('button', { name: /^Sprint.*Rozehráno/ }).click();
  await button(page, 'Pokračovat').click();
  await expectStatus(gameOn(page), 'playing');
  await topOut(page);
  const result = page.locator('.kostky-results-head');
  await expect(result).toHaveText(/^\d+bodů$/);
  const text = (await result.textContent())!;
  // A click is taken for a late move until the result has come in.
  await expect(page.locator('.kostky-overlay')).toHaveCSS('opacity', '1');
  await page.getByRole('link', { name: 'Přehrát' }).click();
  await expect(page.getByRole('slider')).toBeVisible();
  await page.goBack();
  await expect(result).toHaveText(text);
});

test('Back leads from a puzzle to the list, and from a game to the editor', async ({ page, demoUrl }) => {
  await page.goto(`${demoUrl}trenink/?drill=puzzles`);
  await button(page, 'Začít').click();
  await page.reload();
  await expect(page.locator('.kostky-brief')).toContainText('Podsouvání 1');
  await page.goBack();
  await expect(button(page, 'Začít')).toBeVisible();

  await page.goto(`${demoUrl}trenink/?drill=editor`);
  await button(page, 'Hrát odtud').click();
  await expectStatus(gameOn(page), 'playing');
  await page.goBack();
  await expect(button(page, 'Zrcadlit')).toBeVisible();
  await page.goForward();
  await expectStatus(gameOn(page), 'playing');
});

test('leaving a live match asks first', async ({ page, demoUrl }) => {
  await play(page, `${demoUrl}souboj/?opponent=bot`);
  await button(page, 'Soupeři').click();
  await button(page, 'Zůstat').click();
  await expect(page.locator('[data-phase]')).toHaveAttribute('data-phase', 'paused');
  await button(page, 'Soupeři').click();
  await button(page, 'Odejít').click();
  await expect(page.getByRole('button', { name: /^Proti robotovi/ })).toBeVisible();
});

test('the viewer speaks the visitor’s language, and leaves focus to the page around its frame', async ({
  page,
  demoUrl,
}) => {
  await page.goto(`${demoUrl}arkada/`);
  await page.evaluate((src) => {
    localStorage.setItem('kostky-demo.locale', 'de');
    document.body.appendChild(document.createElement('input')).focus();
    document.body.append(Object.assign(document.createElement('iframe'), { src, width: 800, height: 600 }));
  }, `${demoUrl}zaznam/`);
  await expect(page.frameLocator('iframe').getByRole('button', { name: 'Ab hier spielen' })).toBeVisible();
  await expect(page.locator('body > input')).toBeFocused();
});
