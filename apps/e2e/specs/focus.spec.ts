import { dropToTheEnd, expectStatus, startGame } from '../testing/game.ts';
import { expect, look, STILL, stopClock, test } from '../testing/places.ts';

const scrolled = (page) => page.evaluate(() => scrollY);

for (const keyScope of ['focus', 'document']) {
  test(`the host's fields keep their keys with keyScope ${keyScope}`, async ({ page, place }) => {
    await startGame(await place('article', { ...STILL, keyScope }));
    await page.keyboard.press('ArrowLeft');
    for (const name of ['Name', 'Note']) {
      const field = page.getByRole('textbox', { name });
      await field.click();
      await page.keyboard.type('prx r');
      for (const key of ['ArrowLeft', 'ArrowLeft', '!', 'ArrowDown', 'ArrowUp', 'Enter']) {
        await page.keyboard.press(key);
      }
      expect(await field.evaluate((it) => it.value ?? it.textContent)).toMatch(/^prx!\sr$/);
    }
    const status = keyScope === 'focus' ? 'paused' : 'playing';
    expect(await look(page)).toMatchObject({ status, x: 2, rotation: 0, pieces: 0, score: 0 });
  });
}

test('held keys scroll the page only while the game is idle or not focused', async ({ page, place }) => {
  const game = await place('article');
  await startGame(game);
  for (const key of ['ArrowDown', 'Space']) {
    // A second `down` is the system's repeat.
    for (let repeats = 0; repeats < 8; repeats++) await page.keyboard.down(key);
    await page.keyboard.up(key);
  }
  expect(await look(page)).toMatchObject({ pieces: 1 });
  expect(await scrolled(page)).toBe(0);

  await page.keyboard.press('p');
  await page.keyboard.press('ArrowDown');
  await expect.poll(() => scrolled(page)).toBe(40);
  await page.getByRole('link').focus();
  const before = await scrolled(page);
  await page.keyboard.press('Space');
  await expect.poll(() => scrolled(page)).toBeGreaterThan(before + 300);
});

test('a key released elsewhere does not stay held, and no time is caught up', async ({ page, place }) => {
  await stopClock(page);
  const game = await place('article', { setup: STILL.setup });
  await startGame(game);
  await page.keyboard.down('ArrowLeft');
  await page.getByRole('textbox', { name: 'Name' }).focus();
  await page.clock.runFor(5000);
  await page.keyboard.up('ArrowLeft');
  await expectStatus(game, 'paused');
  await game.getByRole('button', { name: 'Pokračovat' }).click();
  await page.clock.runFor(800);
  expect(await look(page)).toMatchObject({ status: 'playing', x: 2, y: -1 });
});

test('after a click on any of its buttons, Space is one hard drop @firefox', async ({ page, place }) => {
  const game = await place('alone');
  const button = (name) => game.getByRole('button', { name, exact: true });
  const clickThenDrop = async (target, pieces) => {
    await target.click();
    await page.keyboard.press('Space');
    expect(await look(page)).toMatchObject({ status: 'playing', pieces });
    await expect(game).toBeFocused();
  };
  await clickThenDrop(button('Start'), 1);
  await clickThenDrop(button('Vlevo'), 2);
  await button('Start/Pauza').click();
  await expectStatus(game, 'paused');
  await clickThenDrop(button('Start/Pauza'), 3);
  await page.keyboard.press('p');
  await clickThenDrop(button('Pokračovat'), 4);
  await clickThenDrop(button('Restart').first(), 1);
  await clickThenDrop(button('Restart').last(), 1);
});

test('Tab passes through every button, each with a visible ring and its own keys', async ({
  page,
  place,
}) => {
  const game = await place('article');
  await startGame(game);
  const visited = [];
  for (let tabs = 0; tabs < 9; tabs++) {
    await page.keyboard.press('Tab');
    const focused = page.locator(':focus').last();
    const name = (await focused.getAttribute('aria-label')) ?? (await focused.innerText());
    visited.push(name);
    await expect(focused).not.toHaveCSS('outline-style', 'none');
    if (name === 'Vlevo') for (const key of ['Space', 'Enter']) await page.keyboard.press(key);
  }
  expect(visited.join()).toBe('Restart,Vlevo,Vpravo,Rotace,Dolů,DROP,Start/Pauza,Restart,Name');
  await expect.poll(() => look(page)).toMatchObject({ status: 'paused', x: 1, pieces: 0 });
});

test("a site's own buttons outside the root drive the game without pausing it @react", async ({
  page,
  place,
}) => {
  await stopClock(page);
  await place('ownButtons');
  const press = async (name) => {
    await page.getByRole('button', { name }).hover();
    await page.mouse.down();
    await page.clock.runFor(150);
    await page.mouse.up();
    await page.clock.runFor(100);
  };
  for (const name of ['Go', 'Left', 'Left']) await press(name);
  expect(await look(page)).toMatchObject({ status: 'playing', x: 1 });
  await press('Go');
  await press('Other');
  expect(await look(page)).toMatchObject({ status: 'paused' });
});

test('hammering Space or clicking at the end leaves the result on screen', async ({ page, place }) => {
  await stopClock(page);
  const game = await place('article');
  await startGame(game);
  await dropToTheEnd(game);
  const again = game.getByRole('button', { name: 'Hrát znovu' });
  for (let hits = 0; hits < 4; hits++) {
    await page.keyboard.press('Space');
    await again.click();
    await page.clock.runFor(120);
  }
  await expectStatus(game, 'over');
  await expect(game).toBeFocused();
  expect(await scrolled(page)).toBe(0);

  await page.clock.runFor(30);
  await again.click();
  await expectStatus(game, 'playing');
});
