import type { Page } from '@playwright/test';
import { expectAccessible } from '../testing/access.ts';
import { expect, test } from '../testing/test.ts';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const root = (page: Page) => page.locator('[data-phase]');
const boardOf = async (page: Page, player: number) =>
  (await page.locator(`[data-player="${player}"] .kostky-board`).boundingBox())!;

async function hurryUntil(page: Page, phase: string, key?: string) {
  await expect(async () => {
    if (key) await page.keyboard.press(key);
    await page.clock.runFor(700);
    expect(await root(page).getAttribute('data-phase')).toBe(phase);
  }).toPass({ intervals: [0] });
}

test('a win under a strict CSP suggests the next bot, is kept, and moves with the backup', async ({
  page,
  openPage,
}) => {
  await page.clock.install();
  await openPage('versus', { headers: { 'content-security-policy': "default-src 'self'" } });
  await page.clock.pauseAt(Date.now() + 60_000);
  await button(page, 'Start').click();
  await page.clock.runFor(400);
  await expect(root(page)).toHaveAttribute('data-status', 'playing');
  const flights = await page.locator('.kostky-flights').evaluateHandle((sky) => ({
    first: new Promise((resolve) =>
      new MutationObserver(() => resolve(sky.children.length)).observe(sky, { childList: true }),
    ),
  }));
  await expect(page.getByRole('meter')).toHaveCount(2);
  for (const key of ['c', 'ArrowUp', ...Array(4).fill('ArrowRight'), 'Space']) await page.keyboard.press(key);
  expect(await flights.evaluate(({ first }) => first)).toBe(4);
  await hurryUntil(page, 'over');
  await page.clock.resume();
  await expect(page.locator('.kostky-match-card')).toContainText('You win!');
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('group', { name: 'Bot, strength 2' })).toBeVisible();

  await page.reload();
  await expect(page.getByText('Strongest beaten: 1')).toBeVisible();
  await expect(button(page, '2')).toHaveAttribute('aria-pressed', 'true');
  await button(page, 'Records').click();
  await expect(page.getByText('Strongest bot beaten: strength 1')).toBeVisible();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export').click()]);

  // Each fixture page has an origin of its own.
  await openPage('versus');
  await expect(button(page, '1')).toHaveAttribute('aria-pressed', 'true');
  await button(page, 'Records').click();
  await page.locator('input[type=file]').setInputFiles(await download.path());
  await expect(page.getByText('Strongest beaten: 1')).toBeAttached();
});

test.describe('the demo', () => {
  test.use({ locale: 'cs' });

  test('two players finish a match, and its link opens the viewer, whose code loads only then', async ({
    page,
    demoUrl,
  }) => {
    await page.clock.install();
    await page.goto(`${demoUrl}souboj/`);
    await page.getByRole('button', { name: 'Dva hráči' }).click();
    await expectAccessible(page);
    await page.keyboard.press('Enter');
    await hurryUntil(page, 'over', 'l');
    await expect(page.locator('.kostky-match-card')).toContainText('Vítězí Hráč 1!');
    const link = await page.locator('.kostky-match-card a').evaluate((a: HTMLAnchorElement) => a.href);

    const bodies: Promise<string>[] = [];
    const hasVersus = async () => (await Promise.all(bodies)).some((text) => text.includes('kostky-flights'));
    page.on('response', (response) => bodies.push(response.text()));
    await page.goto(`${demoUrl}zaznam/`);
    await expect(page.getByRole('slider')).toBeVisible();
    expect(await hasVersus()).toBe(false);
    await page.getByRole('textbox').fill(link);
    await page.keyboard.press('Enter');
    await button(page, '2. kolo').click();
    expect([await hasVersus(), page.url()]).toEqual([true, link]);
    await page.keyboard.press('End');
    await expect(page.locator('.kostky-match-card')).toContainText('Vítězí Hráč 1!');
    await expectAccessible(page);
  });

  test.describe('on a phone', () => {
    test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

    test('the own board is large, the bot’s small beside it, and the pad plays', async ({
      page,
      demoUrl,
    }) => {
      await page.goto(`${demoUrl}souboj/?opponent=bot`);
      await button(page, 'Start').tap();
      await expect(root(page)).toHaveAttribute('data-status', 'playing');
      const [own, bot] = [await boardOf(page, 0), await boardOf(page, 1)];
      expect(own.height).toBeGreaterThan(360);
      expect(bot.width).toBeGreaterThan(45);
      expect(bot.x).toBeGreaterThan(own.x + own.width);
      expect(bot.x + bot.width).toBeLessThan(360);
      await page.locator('[data-control=hardDrop]').tap();
      await expect(page.locator('[data-player="0"] [data-stat=speed]')).not.toHaveText('0,00');
    });
  });
});
