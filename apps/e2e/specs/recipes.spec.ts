import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../../packages/tooling/scripts/commands.js';
import { expectAccessible } from '../testing/access.ts';
import { expectStatus, gameOn, startGame } from '../testing/game.ts';
import { expect, test } from '../testing/test.ts';

const stories = readFileSync(join(ROOT, 'packages/react/src/recipes/Recipes.stories.tsx'), 'utf8');
/** The files whose code Storybook shows. `Game` is the half of `LazyGame` that loads late. */
const RECIPES = stories.match(/\w+(?=\.tsx\?raw)/g).filter((name) => name !== 'Game');

test('every recipe plays and reads on a plain white page', async ({ page, openPage }) => {
  expect(RECIPES).toContain('OwnLayout');
  for (const name of RECIPES) {
    await openPage('recipes', { query: { name } });
    const opener = page.getByRole('button', { name: 'Play a game' });
    await expect(opener.or(gameOn(page)).first()).toBeVisible();
    if (await opener.count()) await opener.click();
    await startGame(gameOn(page));
    await expect(page.locator('.kostky-board'), name).toBeInViewport({ ratio: 0.99 });
    await expectAccessible(page, '#root');
  }
});

test("the guide's modal fits the screen, and Esc pauses before it closes @firefox", async ({
  page,
  openPage,
}) => {
  await openPage('recipes', { query: { name: 'ModalGame' } });
  const [game, dialog] = [gameOn(page), page.locator('dialog')];
  const opener = page.getByRole('button', { name: 'Play a game' });

  for (const [width, height] of [
    [1280, 720],
    [360, 640],
  ]) {
    await page.setViewportSize({ width, height });
    await opener.click();
    await expect(dialog).toBeInViewport({ ratio: 1 });
    expect(await dialog.evaluate((it) => it.scrollHeight - it.clientHeight)).toBe(0);
    await page.keyboard.press('Enter');
    await expectStatus(game, 'playing');
    await page.keyboard.press('Escape');
    await expectStatus(game, 'paused');
    await expect(dialog).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(dialog).toBeHidden();
    await expect(opener).toBeFocused();
  }

  await opener.click();
  await page.keyboard.press('Enter');
  await expectStatus(game, 'playing');
  await page.getByRole('button', { name: 'Close' }).click();
  await expect(dialog).toBeHidden();
  await expectStatus(game, 'paused');
});
