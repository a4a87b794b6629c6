// `npm run screenshot`: the README's picture of the arcade, just after a T-spin, at a good player's pace.
import { join } from 'node:path';
import { cellAt, createReplay, parseReplay } from 'kostky/engine';
import { ROOT } from '../../../packages/tooling/scripts/commands.js';
import { MODERN_KEYS, openArcadeWith, playUpTo } from '../testing/arcade.ts';
import { expectStatus, gameOn } from '../testing/game.ts';
import { test } from '../testing/test.ts';

test.use({ deviceScaleFactor: 1.5, colorScheme: 'dark', locale: 'en' });

const isWorthShowing = (state) =>
  state.lines > 12 &&
  [0, 9].some((x) => cellAt(state, x, 15)) &&
  state.events.some(({ spin, backToBack, rows }) => spin === 'full' && backToBack && rows.length > 1);

test('docs/screenshot.png', async ({ page, demoUrl }) => {
  // The bot builds T-spins only in versus, whose pieces are those of any game with the seed.
  const { replay, moves } = playUpTo({ seed: 7, versus: true }, 700, isWorthShowing);
  const { actions } = parseReplay(replay).value;
  await page.clock.install();
  await page.addInitScript(() => localStorage.setItem('kostky-demo.lessons', ''));
  await openArcadeWith(page, demoUrl, createReplay({ rules: 'modern', mode: 'sprint', seed: 7 }, actions));
  await expectStatus(gameOn(page), 'paused');
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.keyboard.press('Enter');
  await page.clock.runFor(1500);
  for (const move of moves) await page.keyboard.press(MODERN_KEYS[move]);
  await page.clock.runFor(1100);
  await page.evaluate(() => {
    for (const animation of document.getAnimations()) {
      animation.currentTime = 170;
      animation.pause();
    }
  });
  await page.screenshot({ path: join(ROOT, 'docs/screenshot.png') });
});
