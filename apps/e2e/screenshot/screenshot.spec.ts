// `npm run screenshot`: the bot plays the built demo through the keyboard, and the README gets a picture of it.
import { join } from 'node:path';
import { ROOT } from '../../../packages/tooling/scripts/commands.js';
import { paintedBoard } from '../testing/canvas.ts';
import { boardOf, expectStatus, figure, gameOn } from '../testing/game.ts';
import { KEYS, movesFor } from '../testing/player.ts';
import { test } from '../testing/test.ts';

const LINES = 24;
const STACK_HEIGHT = 8;

test.use({ deviceScaleFactor: 1.5, colorScheme: 'dark', reducedMotion: 'reduce' });

/** Shows the bot a wall in the last column, so that it stacks up beside a well. */
const walled = (stack) => stack.map((row) => `${row.slice(0, 9)}#`).filter((row) => row.includes('.'));

test('docs/screenshot.png', async ({ page, demoUrl }) => {
  // The same pieces and no passing time give the same picture.
  await page.addInitScript(() => {
    Math.random = () => 0.25;
    crypto.getRandomValues = (array) => array.fill(7);
  });
  await page.clock.install({ time: 0 });
  await page.goto(demoUrl);
  const game = gameOn(page);
  await expectStatus(game, 'ready');
  await page.clock.pauseAt(60_000);
  await page.keyboard.press('Enter');

  for (;;) {
    await page.keyboard.press('ArrowDown');
    await page.clock.runFor(20);
    const rows = await paintedBoard(boardOf(game));
    const stack = rows.slice(4);
    const stacking = (await figure(game, 'lines')) >= LINES;
    const moves = movesFor(rows, stacking ? walled(stack) : stack);
    const last = stacking && rows.at(-STACK_HEIGHT).includes('#');
    for (const move of last ? [...moves.slice(0, -1), ...Array(4).fill('softDrop')] : moves) {
      await page.keyboard.press(KEYS[move]);
    }
    if (last) break;
  }

  await page.clock.runFor(800);
  await page.screenshot({ path: join(ROOT, 'docs/screenshot.png') });
});
