import { expectAccessible } from '../testing/access.ts';
import { dropToTheEnd, expectStatus, startGame } from '../testing/game.ts';
import { STILL, test } from '../testing/places.ts';

for (const [layout, width, height, rules] of [
  ['full', 1280, 720, 'classic'],
  ['full', 360, 640, 'modern'],
  ['compact', 360, 640, 'simple'],
]) {
  for (const theme of ['dark', 'light']) {
    test(`axe finds nothing in any status: ${layout}, ${width} px, ${theme}${theme === 'dark' ? ' @element' : ''}`, async ({
      page,
      place,
    }) => {
      await page.setViewportSize({ width, height });
      const game = await place('alone', { ...STILL, layout, theme, rules });
      await expectStatus(game, 'ready');
      await expectAccessible(page);
      await startGame(game);
      await expectAccessible(page);
      await page.keyboard.press('p');
      await expectStatus(game, 'paused');
      await expectAccessible(page);
      await page.keyboard.press('p');
      await dropToTheEnd(game);
      await expectAccessible(page);
    });
  }
}
