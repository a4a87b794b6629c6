import { verifyReplay } from 'kostky/engine';
import { dropToTheEnd, expectStatus, figure, gameOn, playThrough, startGame } from '../testing/game.ts';
import { expect, test } from '../testing/test.ts';

test('the built demo plays from Start to the end, and again @firefox @react', async ({ page, demoUrl }) => {
  await page.goto(demoUrl);
  const game = gameOn(page);
  await playThrough(game);
  await page.keyboard.press('r');
  await expectStatus(game, 'playing');
  expect(await figure(game, 'score')).toBeLessThan(19);
});

for (const rules of ['classic', 'modern'] as const) {
  test(`a ${rules} game verifies in Node to the figures on screen @firefox`, async ({ page, openPage }) => {
    // Real time, a drawn seed and quick gravity. The first piece clears a row, however late the keys come.
    const options = {
      rules,
      startLevel: 5,
      setup: { board: 'GGG....GGG', queue: 'I' },
    };
    await openPage('game', { query: { props: JSON.stringify(options) } });
    const game = gameOn(page);
    await startGame(game);
    await page.keyboard.press('Space');
    for (const key of ['ArrowUp', 'c', 'ArrowLeft', 'Space', 'z', 'ArrowRight', 'ArrowDown', 'p', 'p']) {
      await page.keyboard.press(key, { delay: key.startsWith('Arrow') ? 300 : 0 });
    }
    await dropToTheEnd(game);

    const results = await page.evaluate(() => window.results);
    expect(results).toHaveLength(1);
    const [{ replay, pieces, elapsedMs }] = results;
    const onScreen = {
      score: await figure(game, 'score'),
      level: await figure(game, 'level'),
      lines: await figure(game, 'lines'),
    };
    expect(onScreen.lines).toBeGreaterThan(0);
    expect(verifyReplay(replay, options)).toMatchObject({
      ok: true,
      value: { ...onScreen, pieces, elapsedMs, status: 'over', outcome: 'topOut' },
    });
  });
}
