// `npm run screenshot`: the README's pictures.
import { join } from 'node:path';
import { cellAt, createGame, createReplay, parseReplay, reduce, suggestMoves } from 'kostky/engine';
import { ROOT } from '../../../packages/tooling/scripts/commands.js';
import { startServerProcess } from '../../../packages/tooling/scripts/services.js';
import { addPlayer } from '../../bench/src/rooms/player.js';
import { MODERN_KEYS, openArcadeWith, playUpTo } from '../testing/arcade.ts';
import { expectStatus, gameOn } from '../testing/game.ts';
import { DEMO_DIST } from '../testing/serve.js';
import { expect, test } from '../testing/test.ts';

test.use({ deviceScaleFactor: 1.5, colorScheme: 'dark', locale: 'en' });

const isWorthShowing = (state) =>
  state.lines > 12 &&
  [0, 9].some((x) => cellAt(state, x, 15)) &&
  state.events.some(({ spin, backToBack, rows }) => spin === 'full' && backToBack && rows.length > 1);

test('the arena just after a T-spin', async ({ page, demoUrl }) => {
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
  await page.screenshot({ path: join(ROOT, 'docs/arena.png') });
});

test('a battle on the big screen', async ({ page }) => {
  test.setTimeout(120_000);
  const flags = ['--static', DEMO_DIST, '--data', test.info().outputPath('data')];
  const server = await startServerProcess(join(ROOT, 'packages/server/dist/bin.js'), flags);
  const players = [];
  try {
    await page.goto(`${server.url}/parta/`);
    await page.getByRole('button', { name: 'Make a room and show it' }).click();
    const code = (await page.locator('.kostky-join-code').innerText()).replace(/\s/g, '');
    const names = 'Fox Owl Lynx Hare Wolf Crow Mole Bear Pike Wren Stag Newt Moth Boar Swan Toad Kite Seal';
    for (const [index, name] of names.split(' ').entries()) {
      const habits = { name, piecesPerSecond: 0.6 + index / 16, strength: 1 + (index % 5) };
      players.push(await addPlayer(server.url, code, habits));
    }
    await page.getByRole('button', { name: /^Start/ }).click();
    await expect(page.getByText('0:45', { exact: true })).toBeVisible({ timeout: 90_000 });
    await page.screenshot({ path: join(ROOT, 'docs/room.png') });
    await page.goto('about:blank');
  } finally {
    for (const player of players) player.close();
    await server.stop();
  }
});

test('the review of a game with a few slips', async ({ page, demoUrl }) => {
  const options = { rules: 'modern', mode: 'sprint', seed: 3 };
  const actions = [{ type: 'start' }];
  let game = actions.reduce(reduce, createGame(options));
  while (game.status === 'playing') {
    const moves = suggestMoves(game);
    if (game.pieces % 17 === 16) moves.splice(-1, 0, 'left');
    const piece = [{ type: 'tick', ms: 700 }, ...moves.map((type) => ({ type }))];
    game = piece.reduce(reduce, game);
    actions.push(...piece);
  }
  await page.goto(`${demoUrl}zaznam/#${createReplay(options, actions)}`);
  await page.getByRole('button', { name: 'Review' }).click();
  await expect(page.getByRole('button', { name: 'Try again' })).toBeVisible();
  await page.screenshot({ path: join(ROOT, 'docs/review.png'), animations: 'disabled' });
});
