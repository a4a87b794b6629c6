import { verifyReplay } from 'kostky/engine';
import { expectAccessible } from '../testing/access.ts';
import { MODERN_KEYS, openArcadeWith, playUpTo } from '../testing/arcade.ts';
import { expectStatus, gameOn } from '../testing/game.ts';
import { expect, test } from '../testing/test.ts';

test.use({ locale: 'cs', viewport: { width: 360, height: 640 }, reducedMotion: 'reduce' });

test('a sprint is shown against the record, which its card and its row then have', async ({
  page,
  demoUrl,
}) => {
  const button = (name) => page.getByRole('button', { name });
  await page.clock.install();

  async function finishSprint(msAPiece) {
    const { replay, moves } = playUpTo({ mode: 'sprint', seed: 1 }, msAPiece, (state) => state.outcome);
    await openArcadeWith(page, demoUrl, replay);
    await expectStatus(gameOn(page), 'paused');
    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
    await page.keyboard.press('Enter');
    await page.clock.runFor(1500);
    for (const move of moves) await page.keyboard.press(MODERN_KEYS[move]);
    await page.clock.resume();
    await expect(page.locator('.kostky-results')).toContainText('Nový rekord · Sprint');
    return verifyReplay(replay).value.elapsedMs;
  }

  const first = await finishSprint(500);
  const second = await finishSprint(400);
  const lead = ((first - second) / 1000).toFixed(2).replace('.', ',');
  await expect(page.locator('.kostky-results')).toContainText(`−${lead} s proti rekordu`);
  await expect(page.locator('.kostky-bars rect')).toHaveCount(8);
  await expectAccessible(page);
  await page.evaluate(() => {
    localStorage.setItem('kostky-demo.theme', 'light');
    dispatchEvent(new Event('storage'));
  });
  await expect(gameOn(page)).toHaveAttribute('data-theme', 'light');
  await expectAccessible(page);
  const time = await page.locator('[data-stat=result]').innerText();

  await button(`Rekord ${time}`).click();
  await button('Další možnosti').last().click();
  await expect(page.getByRole('dialog')).toContainText('Dílků za s');
  await expect(page.getByRole('dialog').locator('.kostky-bars rect')).toHaveCount(8);
  await expectAccessible(page);
  await button('Zavřít').click();

  await button('Režimy').click();
  await expect(button('Sprint')).toContainText(`Rekord ${time}`);
});
