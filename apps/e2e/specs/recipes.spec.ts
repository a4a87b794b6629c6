import { expectAccessible } from '../testing/access.ts';
import { expectStatus, gameOn, startGame } from '../testing/game.ts';
import { expect, test } from '../testing/test.ts';

test("the guide's own layout reads on a white page", async ({ page, openPage }) => {
  await openPage('recipes', { query: { name: 'OwnLayout' } });
  await startGame(gameOn(page));
  await expect(page.getByRole('heading')).toHaveText('0 points');
  await expectAccessible(page);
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
