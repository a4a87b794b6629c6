import { expectAccessible } from '../testing/access.ts';
import { pixelsAt } from '../testing/canvas.ts';
import { boardOf, expectStatus, startGame } from '../testing/game.ts';
import { cutOffParts, QUIRKS_PAGE, sizesOfParts } from '../testing/layout.ts';
import { expect, look, STILL, test } from '../testing/places.ts';
import { centreOf, fingersOn, PHONE } from '../testing/touch.ts';

const MODERN = { ...STILL, rules: 'modern' };
const ARENA = { ...MODERN, layout: 'arena' };
const LAYOUTS = ['full', 'compact', 'arena'];

const resizeParent = (page, width, height) =>
  page
    .locator('#parent')
    .evaluate(
      ({ style }, [width, height]) => Object.assign(style, { width: `${width}px`, height: `${height}px` }),
      [width, height],
    );

const cutOff = (page) => page.locator('#parent').evaluate(cutOffParts);

const heightOf = async (locator) => (await locator.boundingBox()).height;

test('every layout stays inside a parent of definite height @firefox @element', async ({ page, place }) => {
  for (const layout of LAYOUTS) {
    await place('styled', { ...MODERN, layout });
    for (const [width, height] of [
      [900, 420],
      [360, 560],
      [1200, 500],
    ]) {
      await resizeParent(page, width, height);
      await expect.poll(() => cutOff(page), `${layout} in ${width} × ${height}`).toEqual([]);
      expect(await heightOf(page.locator('.kostky-board'))).toBeGreaterThan(150);
    }
  }
});

test('a short phone keeps the queue of the full layout', async ({ page, place }) => {
  const game = await place('styled', { ...MODERN, goal: { score: 1500 } });
  await resizeParent(page, 375, 480);
  await expect.poll(() => heightOf(game.locator('.kostky-next .kostky-pieces'))).toBeGreaterThan(50);
  expect(await heightOf(game.locator('.kostky-next'))).toBeGreaterThanOrEqual(90);
  await expect(game.locator('[data-stat=time]')).toBeInViewport({ ratio: 1 });
});

test('the arena fills its parent, shows a new piece whole, and warns of a high stack @element', async ({
  page,
  place,
}) => {
  const game = await place('styled', { ...ARENA, setup: { queue: 'TT', board: 'G.........\n'.repeat(15) } });
  const board = game.locator('.kostky-board');
  expect(await heightOf(game)).toBe(720);
  await resizeParent(page, 1920, 1080);
  await expect.poll(() => heightOf(board)).toBeGreaterThanOrEqual(900);
  await expect(game.locator('[data-control=left]')).toBeHidden();
  await resizeParent(page, 1200, 700);
  await expectAccessible(page);
  await startGame(game);
  // The T's tip is in the row above the board, which is the second of 22.
  await expect.poll(async () => (await pixelsAt(boardOf(game), [[0.45, 1.5 / 22]]))[0][3]).toBe(255);
  await expectAccessible(page);

  const wall = () => board.evaluate((board) => getComputedStyle(board, '::before').borderLeftColor);
  expect(await wall()).not.toBe('rgb(255, 107, 139)');
  for (const key of ['ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'Space']) await page.keyboard.press(key);
  await expect.poll(wall).toBe('rgb(255, 107, 139)');
});

test('with a mouse, a narrow arena keeps its buttons under the board, in play too', async ({
  page,
  place,
}) => {
  const game = await place('styled', ARENA);
  await resizeParent(page, 670, 650);
  const restart = game.getByRole('button', { name: 'Restart' });
  await startGame(game);
  await expect(restart).toBeVisible();
  const board = await game.locator('.kostky-board').boundingBox();
  expect((await restart.boundingBox()).y).toBeGreaterThan(board.y + board.height);
  expect(board.height).toBeGreaterThan(480);
});

test('a site can lift the cap on the board @element', async ({ page, place }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  for (const layout of ['full', 'compact']) {
    const game = await place('styled', { layout, parent: { '--kostky-board-max-height': '800px' } });
    expect(await heightOf(game.locator('.kostky-board'))).toBe(800);
  }
});

test('a low cap gives the card a board of that height', async ({ place }) => {
  const game = await place('styled', {
    ...MODERN,
    layout: 'compact',
    parent: { '--kostky-board-max-height': '260px' },
  });
  expect(await heightOf(game.locator('.kostky-board'))).toBe(260);
});

test('every layout measures the same on a page with no doctype @firefox @element', async ({
  page,
  place,
}) => {
  const boxes = (game) => game.evaluate(sizesOfParts);
  await page.setViewportSize({ width: 600, height: 700 });
  for (const layout of LAYOUTS) {
    const standard = await boxes(await place('alone', { ...MODERN, layout }));
    const game = await place('alone', { ...MODERN, layout }, { files: { 'index.html': QUIRKS_PAGE } });
    expect([await page.evaluate(() => document.compatMode), await boxes(game)]).toEqual([
      'BackCompat',
      standard,
    ]);
  }
});

test('a parent that shrinks to fit gets the width that the game needs, and a dialog needs no scrolling @element', async ({
  page,
  place,
}) => {
  const card = await place('styled', { layout: 'compact', parent: { width: 'max-content' } });
  expect((await card.boundingBox()).width).toBe(400);
  for (const layout of LAYOUTS) {
    const game = await place('dialog', { ...STILL, layout, captureEscape: true });
    const dialog = page.locator('dialog');
    expect(
      await dialog.evaluate((it) => [it.scrollWidth - it.clientWidth, it.scrollHeight - it.clientHeight]),
    ).toEqual([0, 0]);
    await startGame(game);
    await page.keyboard.press('Escape');
    await expectStatus(game, 'paused');
    await expect(dialog).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(dialog).toBeHidden();
  }
});

test('a translated page plays on, and its figures are left alone', async ({ page, place }) => {
  // What Chrome's translation does: each text node goes, and a <font> with new text takes its place.
  const translate = () =>
    page.locator('.kostky').evaluate((root) => {
      const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
      const nodes = [];
      while (walker.nextNode()) nodes.push(walker.currentNode);
      for (const node of nodes.filter(
        ({ parentElement }) => parentElement.translate && !parentElement.closest('font,script'),
      )) {
        node.replaceWith(Object.assign(document.createElement('font'), { textContent: `»${node.data}` }));
      }
    });
  for (const layout of LAYOUTS) {
    const game = await place('alone', {
      ...STILL,
      layout,
      setup: { board: 'GGGGGGGGG.\n'.repeat(17), queue: 'OOOO' },
    });
    await game.focus();
    for (const [key, status] of [
      ['Enter', 'playing'],
      ['Space', 'playing'],
      ['p', 'paused'],
      ['p', 'playing'],
      ['Space', 'over'],
    ]) {
      await translate();
      await page.keyboard.press(key);
      await expectStatus(game, status);
      await expect(game.locator('[data-stat=score]')).toHaveText(`${(await look(page)).score}`);
    }
    await expect(game.getByRole('button', { name: 'Hrát znovu' })).toBeVisible();
  }
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the arena fits the smallest parents with its pad, and no text is under 12 px', async ({
    page,
    place,
  }) => {
    await page.setViewportSize({ width: 920, height: 500 });
    const game = await place('styled', { ...ARENA, mode: 'marathon' });
    await startGame(game);
    for (const [width, height] of [
      [320, 480],
      [900, 420],
    ]) {
      await resizeParent(page, width, height);
      await expect.poll(() => cutOff(page)).toEqual([]);
      const before = (await look(page)).x;
      await game.getByRole('button', { name: 'Vlevo' }).tap();
      expect((await look(page)).x).toBe(before - 1);
      const sizes = await game
        .locator('.kostky-label')
        .evaluateAll((labels) => labels.map((label) => parseFloat(getComputedStyle(label).fontSize)));
      expect(Math.min(...sizes)).toBeGreaterThanOrEqual(12);
    }
  });

  test('at 280 px the card fits the screen, and long labels their buttons', async ({ page, place }) => {
    await page.setViewportSize({ width: 280, height: 653 });
    expect(await heightOf(await place('alone', { layout: 'compact' }))).toBeLessThan(560);
    const messages = { rotateCcw: 'Zurückdrehen', hold: 'Zwischenspeichern', restart: 'Neustarten' };
    const game = await place('alone', { ...MODERN, locale: 'de', messages });
    const overflowing = await game
      .locator('button')
      .evaluateAll((buttons) =>
        buttons.filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.textContent),
      );
    expect(overflowing).toEqual([]);
  });

  test('a start brings the board into view, a stray touch scrolls nothing, and scrolling away pauses @element', async ({
    page,
    place,
  }) => {
    const game = await place('article');
    const board = game.locator('.kostky-board');
    await page.evaluate(() => scrollTo(0, 600));
    await game.getByRole('button', { name: 'Start/Pauza' }).last().tap();
    await expectStatus(game, 'playing');
    await expect(board).toBeInViewport({ ratio: 1 });
    await expect(game.getByRole('button', { name: 'DROP' })).toBeInViewport({ ratio: 1 });

    const scrolled = await page.evaluate(() => scrollY);
    const fingers = await fingersOn(page);
    const { x, y } = await centreOf(game.locator('[data-stat=lines]'));
    await fingers.down({ x, y });
    for (let step = 1; step <= 5; step++) await fingers.move({ x, y: y - 30 * step });
    await fingers.up();
    expect(await page.evaluate(() => scrollY)).toBe(scrolled);
    await expect(game.locator('.kostky-note').first()).toHaveCSS('user-select', 'none');

    await page.evaluate(() => scrollTo(0, 900));
    await expectStatus(game, 'paused');
  });

  test('a drag moves the piece by the cells that it crosses, under a zoomed or turned ancestor @element', async ({
    page,
    place,
  }) => {
    for (const [parent, direction] of [
      [
        { zoom: 2, width: 170, height: 310 },
        { x: 1, y: 0 },
      ],
      [
        { rotate: '90deg', scale: '0.6' },
        { x: 0, y: 1 },
      ],
    ]) {
      const game = await place('styled', { ...STILL, layout: 'compact', parent });
      await page.evaluate(() => window.games[0].start());
      const box = await game.locator('.kostky-board').boundingBox();
      const cell = Math.min(box.width, box.height) / 10;
      const { x, y } = await centreOf(game.locator('.kostky-board'));
      const fingers = await fingersOn(page);
      await fingers.down({ x, y });
      await fingers.move({ x: x + 2.4 * cell * direction.x, y: y + 2.4 * cell * direction.y });
      await fingers.up();
      await expect.poll(() => look(page)).toMatchObject({ x: 5, y: -1, rotation: 0 });
    }
  });
});

test('the status fits its tile beside a long queue', async ({ place }) => {
  const game = await place('styled', { ...MODERN, locale: 'en' });
  await startGame(game);
  const overflow = await game.locator('[data-stat=status]').evaluate((figure) => {
    const text = new Range();
    text.selectNodeContents(figure);
    return text.getBoundingClientRect().right - figure.parentElement.getBoundingClientRect().right;
  });
  expect(overflow).toBeLessThan(-3);
});
