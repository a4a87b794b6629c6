import { expectAccessible } from '../testing/access.ts';
import { serveDemo } from '../testing/serve.js';
import { expect, test } from '../testing/test.ts';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const notice = (page) => page.locator('.kostky-word');

test('a puzzle is solved by keys with the server gone, and stays solved', async ({ page }) => {
  const site = await serveDemo();
  await page.goto(`${site.url}trenink/`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await site.close();
  await page.reload();
  await page.getByRole('button', { name: /^Hlavolamy/ }).click();
  await expectAccessible(page);

  await button(page, /^Kopání 1,/).click();
  await page.keyboard.press('h');
  await expect(notice(page)).toHaveText('Odložit');
  for (const key of ['c', 'Space', 'ArrowUp', ...Array(4).fill('ArrowRight'), 'Space']) {
    await page.keyboard.press(key);
  }
  await expect(notice(page)).toContainText('Vyřešeno!');
  await expectAccessible(page);
  await page.reload();
  await button(page, 'Přehled').click();
  await expect(button(page, /^Kopání 1,.*vyřešeno$/)).toBeVisible();
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test('the drill fits the screen, and says when the clear is lost', async ({ page, demoUrl }) => {
    await page.goto(`${demoUrl}trenink/?drill=clears`);
    await button(page, '7').tap();
    const drop = page.locator('[data-control="hardDrop"]');
    for (const part of [drop, page.locator('.kostky-board'), button(page, 'Nápověda')]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    // The position of seven pieces is dealt a moment later, and keys before that are not heard.
    await expect(notice(page)).toHaveText('');
    // Five pieces that are dropped in one place cannot stay within four rows.
    await page.keyboard.type(' '.repeat(5));
    await expect(notice(page)).toContainText('Čistý stůl už nevyjde');
    await expectAccessible(page);
    await button(page, 'Zkusit znovu').tap();
    await expect(drop).toBeVisible();
  });
});
