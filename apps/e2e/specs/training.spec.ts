import type { Page } from '@playwright/test';
import { writeFumen } from 'kostky/fumen';
import { expectAccessible } from '../testing/access.ts';
import { paintedBoard } from '../testing/canvas.ts';
import { boardOf, dropToTheEnd, expectStatus, gameOn, startGame } from '../testing/game.ts';
import { expect, test } from '../testing/test.ts';
import { fingersOn, PHONE } from '../testing/touch.ts';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const floorOf = async (page: Page) => (await paintedBoard(boardOf(gameOn(page)))).at(-1);

async function copied(page: Page, name: string) {
  await button(page, name).click();
  await expect(button(page, 'Zkopírováno')).toBeVisible();
  return page.evaluate(() => navigator.clipboard.readText());
}

async function floorCell(page: Page, column: number) {
  const { x, y, width, height } = (await page.getByLabel('Plocha ke kreslení').boundingBox())!;
  return { x: x + (width * (column + 0.5)) / 10, y: y + height * 0.975 };
}

test('a position that is painted with the mouse travels as a link, and is played', async ({
  page,
  demoUrl,
}) => {
  await page.goto(`${demoUrl}trenink/`);
  await page.getByRole('button', { name: 'Editor' }).click();
  await button(page, 'T').click();
  const [first, gap, last] = [await floorCell(page, 0), await floorCell(page, 1), await floorCell(page, 2)];
  await page.mouse.move(first.x, first.y);
  await page.mouse.down();
  await page.mouse.move(last.x, last.y);
  await page.mouse.up();
  await page.mouse.click(gap.x, gap.y, { button: 'right' });
  await page.getByLabel('Fronta dílků').pressSequentially('i, t');
  await expectAccessible(page);
  const link = await copied(page, 'Kopírovat odkaz');
  await expect(page).toHaveURL(link);

  await page.reload();
  await expect(page.getByLabel('Fronta dílků')).toHaveValue('IT');
  await button(page, 'Hrát odtud').click();
  await page.keyboard.press('Space');
  await expect.poll(() => floorOf(page)).toBe('#.#####...');
});

test("the editor's draft outlasts a reload at any moment, and a visit to the menu", async ({
  page,
  demoUrl,
}) => {
  const link = `${demoUrl}trenink/?drill=editor#${writeFumen([{ comment: 'Cizí' }])}`;
  const comment = page.getByLabel('Komentář');
  // No timer runs, so each reload comes right after its edit.
  await page.addInitScript(() => (window.setTimeout = () => 0));
  for (const address of [`${demoUrl}trenink/?drill=editor`, link]) {
    await page.goto('about:blank');
    await page.goto(address);
    await expect(comment).toHaveValue(address === link ? 'Cizí' : '');
    await comment.fill('Moje');
    await page.reload();
    await expect(comment).toHaveValue('Moje');
  }
  await comment.fill('Nové');
  await page.locator('.to-drills').click();
  await page.goBack();
  await expect(comment).toHaveValue('Nové');
  await page.goto(`${demoUrl}trenink/`);
  await page.getByRole('button', { name: 'Editor' }).click();
  await expect(comment).toHaveValue('Nové');
});

test("a result's link opens a race with the same pieces, and its replay is played from any moment", async ({
  page,
  demoUrl,
}) => {
  await page.goto(`${demoUrl}arkada/?mode=ultra`);
  await startGame(gameOn(page));
  await dropToTheEnd(gameOn(page));
  // By keyboard, since a tap just after the end of a game is ignored.
  await button(page, 'Vyzvat kamaráda').press('Enter');
  await expect(button(page, 'Zkopírováno')).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  const ending = await paintedBoard(boardOf(gameOn(page)));

  await page.goto(link);
  await expect(page.getByText(/^Závod se stejnými dílky/)).toBeVisible();
  await startGame(gameOn(page));
  await dropToTheEnd(gameOn(page));
  await expect(page.getByText(/^(Remíza|Vyhráváte|Prohráváte)/)).toBeVisible();
  await expect.poll(() => paintedBoard(boardOf(gameOn(page)))).toEqual(ending);
  await expectAccessible(page);
  await page.getByRole('button', { name: /^Rekord / }).click();
  await button(page, 'Poslední').click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveCount(2);

  await page.goto(`${demoUrl}zaznam/${new URL(link).hash}`);
  await expect(page.getByRole('slider')).toBeVisible();
  await page.keyboard.press('End');
  for (let steps = 0; steps < 5; steps++) await page.keyboard.press('ArrowLeft');
  await button(page, 'Hrát odtud').click();
  await expect(page).toHaveURL(/trenink/);
  await expectStatus(gameOn(page), 'playing');
  await expect.poll(() => floorOf(page)).toBe(ending.at(-1));
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a finger paints, the pad plays, and Undo is in reach during play', async ({ page, demoUrl }) => {
    await page.goto(`${demoUrl}trenink/?drill=editor`);
    await button(page, 'T').tap();
    const finger = await fingersOn(page);
    await finger.down(await floorCell(page, 0));
    await finger.move(await floorCell(page, 2));
    await finger.up();
    await page.getByLabel('Fronta dílků').fill('I');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

    await button(page, 'Hrát odtud').tap();
    await page.locator('[data-control=hardDrop]').tap();
    await expect.poll(() => floorOf(page)).toBe('#######...');
    await button(page, 'Zpět').tap();
    await expect(button(page, 'Vpřed')).not.toHaveAttribute('aria-disabled');
    await expectStatus(gameOn(page), 'playing');
  });

  test("the drill counts the pad's presses, and shows the way on the board", async ({ page, demoUrl }) => {
    await page.addInitScript(() => (Math.random = () => 0));
    await page.goto(`${demoUrl}trenink/?drill=finesse`);
    for (const move of ['left', 'left', 'left', 'hardDrop'])
      await page.locator(`[data-control=${move}]`).tap();
    await expect(page.getByText('2 stisky navíc. Stačí:')).toBeInViewport();
    await expectAccessible(page);
  });
});
