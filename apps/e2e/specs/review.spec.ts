import type { Page } from '@playwright/test';
import { expectAccessible } from '../testing/access.ts';
import { dropToTheEnd, expectStatus, gameOn } from '../testing/game.ts';
import { expect, test } from '../testing/test.ts';
import { PHONE } from '../testing/touch.ts';

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });

async function loseInTheArcade(page: Page, demoUrl: string) {
  await page.goto(`${demoUrl}arkada/`);
  await page.getByRole('button', { name: /^Maraton/ }).click();
  await button(page, 'Start').click();
  await expectStatus(gameOn(page), 'playing');
  await dropToTheEnd(gameOn(page));
}

test('a lost game is reviewed by keyboard, and its mistakes come back in training', async ({
  page,
  demoUrl,
}) => {
  await loseInTheArcade(page, demoUrl);
  await button(page, 'Rozbor').press('Enter');
  const dialog = page.getByRole('dialog', { name: 'Rozbor' });
  await button(page, 'Zkusit znovu').press('Enter');
  await expect(dialog.getByText('Najděte lepší tah')).toBeVisible();
  await page.keyboard.press('Space');
  await expect(dialog.getByText('Stejný tah jako ve hře')).toBeVisible();
  await expectAccessible(page, 'dialog');
  await page.keyboard.press('Escape');
  await expect(button(page, 'Zkusit znovu')).toBeFocused();
  await expectAccessible(page, 'dialog');
  await page.keyboard.press('Escape');
  await expect(dialog).toBeHidden();
  await expectStatus(gameOn(page), 'over');
  await page.goBack();
  await expect(gameOn(page)).toBeHidden();
  await page.goForward();
  await expectStatus(gameOn(page), 'over');

  await page.goto(`${demoUrl}trenink/?drill=progress`);
  await expect(page.getByText('Nejvíc vás stojí')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Procvičit' }).click();
  await expect(page.getByText('Na opravu čekají 3 chyby')).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(page.getByText('Chyba 1 z 3')).toBeVisible();
});

test('the result of a match has its figures and a review of each side', async ({ page, demoUrl }) => {
  await page.goto(`${demoUrl}souboj/?opponent=bot`);
  await button(page, 'Start').click();
  await expect(async () => {
    for (let piece = 0; piece < 15; piece++) await page.keyboard.press('Space');
    await expect(button(page, 'Rozbor')).toBeVisible({ timeout: 100 });
  }).toPass({ intervals: [300] });
  await expect(page.getByRole('row', { name: /^Stisků na dílek/ })).toHaveText('Stisků na dílek1,0–');
  await button(page, 'Rozbor').click();
  await expect(page.getByRole('img', { name: /^Váš tah/ })).toBeVisible();
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^Robot/ })
    .click();
  await expect(page.getByRole('img', { name: /^Váš tah/ })).toBeHidden();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a moment is played again on the pad', async ({ page, demoUrl }) => {
    await loseInTheArcade(page, demoUrl);
    await button(page, 'Rozbor').press('Enter');
    const dialog = page.getByRole('dialog');
    await button(page, 'Zkusit znovu').tap();
    await dialog.locator('[data-control=hardDrop]').tap();
    await expect(dialog.getByText('Stejný tah jako ve hře')).toBeInViewport();

    await page.goto(`${demoUrl}trenink/?drill=mistakes`);
    await expect(button(page, 'Start')).toBeVisible();
    await button(page, 'Cvičení').tap();
    await expect(page).toHaveURL(`${demoUrl}trenink/`);
  });
});
