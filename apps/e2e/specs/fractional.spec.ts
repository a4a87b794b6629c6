import { chromiumLaunchOptions } from '../../../packages/tooling/scripts/browser.js';
import { boardOf, startGame } from '../testing/game.ts';
import { expect, look, test } from '../testing/places.ts';

// An emulated ratio only scales the finished picture, so this browser has a real one.
const options = chromiumLaunchOptions();
test.use({
  launchOptions: {
    ...options,
    args: [...options.args, '--force-device-scale-factor=1.25', '--window-size=1281,900'],
  },
  viewport: null,
  reducedMotion: 'reduce',
});

test('at a pixel ratio of 1.25 a piece has the same pixels in play as once it has locked', async ({
  page,
  place,
}) => {
  const setup = { active: { type: 'S', rotation: 1, x: 2, y: 17 }, queue: 'T' };
  const game = await place('alone', { gravity: false, ghost: false, skin: 'pixelSkin', setup });
  await expect(boardOf(game)).toHaveJSProperty('width', 375);
  const { x, y } = await boardOf(game).boundingBox();
  const picture = async () =>
    (await page.screenshot({ clip: { x: x + 100, y: y + 500, width: 100, height: 100 } })).toString('base64');
  await startGame(game);
  const before = await picture();
  await page.keyboard.press('ArrowRight');
  const inPlay = await picture();
  await page.keyboard.press('Space');
  expect([(await look(page)).pieces, inPlay === before, inPlay === (await picture())]).toEqual([
    1,
    false,
    true,
  ]);
});
