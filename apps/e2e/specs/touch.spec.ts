import { boardOf, expectStatus } from '../testing/game.ts';
import { expect, look, STILL, stopClock, test } from '../testing/places.ts';
import { centreOf, fingersOn, PHONE } from '../testing/touch.ts';

test.use(PHONE);

let game, fingers;
const control = (name) => game.locator(`[data-control="${name}"]`);

async function begin(page, place, props = STILL, where = 'alone') {
  await stopClock(page);
  game = await place(where, props);
  fingers = await fingersOn(page);
  await game.getByRole('button', { name: 'Start', exact: true }).tap();
  await expectStatus(game, 'playing');
}

test('a tap on the pad is one move, however slow or fast, and never zooms', async ({ page, place }) => {
  await begin(page, place);
  await fingers.down(await centreOf(control('left')));
  await page.clock.runFor(120);
  await fingers.up();
  expect(await look(page)).toMatchObject({ x: 2 });
  for (let taps = 0; taps < 5; taps++) await control('right').tap();
  await page.clock.runFor(1000);
  expect(await look(page)).toMatchObject({ x: 7, status: 'playing' });
  expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
  // The gaps between the buttons too.
  await expect(control('left').locator('..')).toHaveCSS('touch-action', 'none');

  // What a screen reader sends.
  await control('left').evaluate((button) => button.click());
  expect(await look(page)).toMatchObject({ x: 6 });
});

test('a held button repeats, selects nothing, opens no menu and stops when cancelled', async ({
  page,
  place,
}) => {
  await begin(page, place);
  await fingers.down(await centreOf(control('softDrop')));
  await page.clock.runFor(170 + 2 * 85);
  expect(await look(page)).toMatchObject({ score: 4 });
  await expect(control('softDrop')).toHaveCSS('user-select', 'none');
  const menuOpens = await control('softDrop').evaluate((button) =>
    button.dispatchEvent(new MouseEvent('contextmenu', { bubbles: true, cancelable: true })),
  );
  expect(menuOpens).toBe(false);
  await fingers.cancel();
  await page.clock.runFor(2000);
  expect(await look(page)).toMatchObject({ score: 4 });
});

test('one finger holds Vlevo while another taps Rotace', async ({ page, place }) => {
  await begin(page, place);
  await fingers.down(await centreOf(control('left')), 0);
  await fingers.down(await centreOf(control('rotateCw')), 1);
  await fingers.up(1);
  await page.clock.runFor(170);
  expect(await look(page)).toMatchObject({ x: 1, rotation: 1 });
  await fingers.up(0);
  await page.clock.runFor(1000);
  expect(await look(page)).toMatchObject({ x: 1, rotation: 1 });
});

/** One stroke over the board, from its middle: `steps` of `[dx, dy]` cells, `ms` apart, then a rest. */
async function stroke(page, [dx, dy], { steps, ms, restMs = 0 }) {
  const cell = (await boardOf(game).boundingBox()).width / 10;
  const { x, y } = await centreOf(boardOf(game));
  await fingers.down({ x, y });
  for (let step = 1; step <= steps; step++) {
    await page.clock.runFor(ms);
    // Moves wait for a frame, and the clock must not run on before this one has arrived.
    await page.evaluate(() => {
      window.moved = new Promise((resolve) =>
        addEventListener('pointermove', () => resolve(), { once: true }),
      );
    });
    await fingers.move({ x: x + step * dx * cell, y: y + step * dy * cell });
    await page.evaluate(() => window.moved);
  }
  await page.clock.runFor(restMs);
  await fingers.up();
}

test('gestures on the board shift, turn, lower, hold and drop', async ({ page, place }) => {
  await begin(page, place, { ...STILL, rules: 'modern', setup: { queue: 'TIO' } }, 'article');
  const { y } = await look(page);
  const scrolled = await page.evaluate(() => scrollY);
  await stroke(page, [1.1, 0], { steps: 3, ms: 60 });
  expect(await look(page)).toMatchObject({ x: 6, y, rotation: 0 });
  await stroke(page, [-1.1, 0], { steps: 2, ms: 60 });
  expect(await look(page)).toMatchObject({ x: 4, y, rotation: 0 });
  await stroke(page, [0, 1.1], { steps: 4, ms: 100 });
  expect(await look(page)).toMatchObject({ x: 4, y: y + 4, pieces: 0 });
  await stroke(page, [0, 0], { steps: 0, ms: 0, restMs: 60 });
  expect(await look(page)).toMatchObject({ rotation: 1 });
  await stroke(page, [0, -1.1], { steps: 3, ms: 16 });
  expect(await look(page)).toMatchObject({ type: 'I', pieces: 0 });
  await stroke(page, [0.2, 1.5], { steps: 3, ms: 16 });
  expect(await look(page)).toMatchObject({ type: 'O', pieces: 1 });
  expect(await page.evaluate(() => scrollY)).toBe(scrolled);
});

test('a swipe over the board scrolls the page while the game is not playing', async ({ page, place }) => {
  game = await place('article');
  fingers = await fingersOn(page);
  const { x, y } = await centreOf(boardOf(game));
  await fingers.down({ x, y: y + 180 });
  for (let step = 1; step <= 6; step++) await fingers.move({ x, y: y + 180 - 30 * step });
  await fingers.up();
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(100);
  await expectStatus(game, 'ready');
});

test('a tap begun just after the end restarts nothing, however late it lifts', async ({ page, place }) => {
  await begin(page, place);
  while ((await look(page)).status === 'playing') await control('hardDrop').tap();
  const again = await centreOf(game.getByRole('button', { name: 'Hrát znovu' }));
  await page.clock.runFor(450);
  await fingers.down(again);
  await page.clock.runFor(200);
  await fingers.up();
  await expect(game).toBeFocused();
  await expectStatus(game, 'over');
  await page.touchscreen.tap(again.x, again.y);
  await expectStatus(game, 'playing');
});
