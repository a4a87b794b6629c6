import { boardOf, dropToTheEnd, expectStatus, playThrough, startGame } from '../testing/game.ts';
import { expect, look, STILL, test } from '../testing/places.ts';

test('it plays in a shadow root, with the stylesheet only there @firefox', async ({ page, place }) => {
  const game = await place('shadow', {});
  await page.evaluate(() => document.querySelector('head link').remove());
  await playThrough(game);
});

test('it plays through a portal into an iframe @react', async ({ page, place }) => {
  await place('iframe', {});
  await playThrough(page.frameLocator('iframe').locator('.kostky'));
});

test('it plays under a strict CSP', async ({ place }) => {
  const headers = { 'Content-Security-Policy': "default-src 'self'; require-trusted-types-for 'script'" };
  await playThrough(await place('alone', {}, { headers, mode: 'production' }));
});

test('it draws once its hidden panel is shown', async ({ page, place }) => {
  const game = await place('panel', {});
  await page.getByRole('button', { name: 'Toggle' }).click();
  await playThrough(game);
});

test('none of its buttons and keys submits a form', async ({ page, place }) => {
  const game = await place('form', { ...STILL, rules: 'modern' });
  await startGame(game);
  await expect(game.locator('button:not([type=button])')).toHaveCount(0);
  for (const button of await game.getByRole('button').all()) await button.click();
  await page.keyboard.press('Enter');
  expect(await page.evaluate(() => window.submitted)).toBe(0);
  await page.getByRole('button', { name: 'Send' }).click();
  expect(await page.evaluate(() => window.submitted)).toBe(1);
});

test('it plays in a dialog, which Esc closes as it pauses', async ({ page, place }) => {
  const game = await place('dialog', {});
  await playThrough(game);
  await page.keyboard.press('r');
  await expectStatus(game, 'playing');
  await page.keyboard.press('Escape');
  await expect(page.locator('dialog')).toBeHidden();
  await expectStatus(game, 'paused');
});

for (const layout of ['full', 'compact']) {
  for (const rules of ['classic', 'modern']) {
    test(`the ${layout} ${rules} game stays inside a narrow sidebar`, async ({ page, place }) => {
      const game = await place('sidebar', { ...STILL, layout, rules });
      await startGame(game);
      const overflowing = await page
        .locator('aside')
        .evaluate((aside) =>
          [...aside.querySelectorAll('*')]
            .filter((part) => part.getBoundingClientRect().right > aside.getBoundingClientRect().right + 0.5)
            .map((part) => part.outerHTML.slice(0, 80)),
        );
      expect(overflowing).toEqual([]);
      expect((await boardOf(game).boundingBox()).width).toBeGreaterThan(110);
    });
  }

  test(`the ${layout} game has a size of its own in a parent that shrinks to fit`, async ({ place }) => {
    for (const parent of ['floated', 'centred']) {
      const game = await place(parent, { layout });
      const { width, height } = await boardOf(game).boundingBox();
      expect(width).toBeGreaterThan(240);
      expect(height).toBeCloseTo(2 * width, 0);
    }
  });
}

test('on a right-to-left page, left is still left', async ({ place }) => {
  const game = await place('rtl', {});
  const xOf = async (name) => (await game.getByRole('button', { name }).boundingBox()).x;
  expect(await xOf('Vlevo')).toBeLessThan(await xOf('Vpravo'));
  await playThrough(game);
});

test('of two games only the focused one moves, and it outlives the other', async ({ page, place }) => {
  const games = await place('two');
  await startGame(games.first());
  await page.keyboard.press('ArrowLeft');
  await startGame(games.last());
  await page.keyboard.press('ArrowRight');
  await expect.poll(() => look(page, 0)).toMatchObject({ status: 'paused', x: 2 });
  expect(await look(page, 1)).toMatchObject({ status: 'playing', x: 4 });

  await page.getByRole('button', { name: 'Toggle' }).click();
  await expect(games).toHaveCount(1);
  await games.getByRole('button', { name: 'Pokračovat' }).click();
  await page.keyboard.press('ArrowRight');
  expect(await look(page, 1)).toMatchObject({ status: 'playing', x: 5 });
});

test('of two games that hear the whole page, each hears its own keys', async ({ page, place }) => {
  const games = await place('sharedKeyboard', { ...STILL, autoStart: true });
  for (const [focused, xs] of [
    [1, [2, 4]],
    [0, [1, 5]],
  ] as const) {
    await expectStatus(games.nth(focused), 'playing');
    await games.nth(focused).focus();
    for (const key of ['q', 'ArrowRight']) await page.keyboard.press(key);
    expect([(await look(page, 0)).x, (await look(page, 1)).x]).toEqual(xs);
  }
});

test("on a Polish site the score chooses its noun's form", async ({ place }) => {
  const finalScore = {
    one: '{score} punkt',
    few: '{score} punkty',
    many: '{score} punktów',
    other: '{score} punktu',
  };
  const game = await place('alone', { ...STILL, locale: 'pl', messages: { finalScore } });
  await startGame(game);
  await dropToTheEnd(game);
  await expect(game.locator('.kostky-overlay')).toContainText('200 punktów');
});
