import { figure, gameOn } from '../testing/game.ts';
import { expect, test } from '../testing/test.ts';
import { expectAccessibleIn } from '../testing/themes.ts';
import { PHONE } from '../testing/touch.ts';

const BOTH = ['light', 'dark'];

test.use({ serviceWorkers: 'block', reducedMotion: 'reduce' });
// Playwright says so when it blocks the worker, and this host has no server for the pages that ask for one.
test.afterEach(({ problems }) => {
  problems.splice(0, Infinity, ...problems.filter((text) => !/registration blocked|404/.test(text)));
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a tab leads from a resting game to the links, and they to every page', async ({ page, demoUrl }) => {
    const shortcut = page.getByRole('button', { name: 'Stránky' });
    const link = (name: string) => page.getByRole('navigation').getByRole('link', { name });
    await page.goto(demoUrl);
    await expect(shortcut).toBeInViewport({ ratio: 1 });
    await shortcut.tap();
    await expectAccessibleIn(page, BOTH, '.bar');
    for (const name of ['Arkáda', 'Souboj', 'Parta', 'Trénink', 'Žebříček', 'Kompakt']) {
      await expect(page.getByRole('navigation')).toBeInViewport({ ratio: 0.99 });
      await link(name).tap();
      await expect(link(name)).toHaveAttribute('aria-current', 'page');
    }
    await expect(shortcut).toBeHidden();
    await page.getByRole('button', { name: 'Pauza' }).tap();
    await shortcut.tap();
    await expect(link('Klasika')).toBeFocused();
    await expect(link('Záznam')).toBeInViewport({ ratio: 0.99 });

    await page.setViewportSize({ width: 640, height: 360 });
    await page.evaluate(() => scrollTo(0, 0));
    await expect(link('Klasika')).not.toBeInViewport();
    await expect(shortcut).toBeInViewport({ ratio: 1 });
    await shortcut.tap();
    await expect(page.getByRole('navigation')).toBeInViewport({ ratio: 0.99 });
  });
});

test('focus follows a card to its game and comes back to the menu', async ({ page, demoUrl }) => {
  const press = (name: string) => page.getByRole('button', { name: new RegExp(`^${name}`) }).press('Enter');
  const heading = (name: string) => page.getByRole('heading', { name, exact: true });
  for (const [path, title, card, back] of [
    ['souboj/', 'Souboj', 'Proti robotovi', 'Soupeři'],
    ['zebricek/', 'Žebříček', 'Sprint', 'Soutěže'],
    ['arkada/', 'Arkáda', 'Sprint', 'Režimy'],
    ['trenink/', 'Trénink', 'Editor', 'Cvičení'],
    ['trenink/', 'Trénink', 'Volná hra', 'Cvičení'],
  ]) {
    await page.goto(demoUrl + path);
    await press(card);
    await expect(path === 'arkada/' ? gameOn(page) : heading(`${title}: ${card}`)).toBeFocused();
    await press(back);
    await expect(heading(title)).toBeFocused();
  }
  await press('Volná hra');
  await page.keyboard.press('Space');
  await expect.poll(() => figure(gameOn(page), 'score')).toBeGreaterThan(0);
});

test('the eight drills make two even rows that fit 1280 × 720', async ({ page, demoUrl }) => {
  await page.goto(`${demoUrl}trenink/`);
  const cards = page.getByRole('listitem');
  await expect(cards.last()).toBeInViewport({ ratio: 1 });
  const tops = await cards.evaluateAll((all) => all.map((card) => card.getBoundingClientRect().top));
  expect(tops.map((top) => tops.indexOf(top))).toEqual([0, 0, 0, 0, 4, 4, 4, 4]);
});

// The screens and dialogs that no other spec gives to axe in these themes.
for (const [path, themes, button] of [
  ['arkada/', ['dark']],
  ['arkada/?mode=sprint', ['light']],
  ['souboj/', BOTH, 'Jazyk'],
  ['souboj/?opponent=bot', ['light']],
  ['souboj/?opponent=local', ['light'], 'Změnit klávesy'],
  ['trenink/', BOTH],
  ['trenink/?drill=finesse', ['light']],
  ['trenink/?drill=progress', ['light']],
  ['trenink/?drill=puzzles', ['light']],
  ['trenink/?drill=clears', ['light']],
  ['trenink/?drill=free', ['light']],
  ['trenink/?drill=editor', ['light']],
  ['trenink/?drill=race', ['light']],
  ['zebricek/', BOTH],
  ['zaznam/', ['dark'], 'Rozbor hry'],
]) {
  test(`axe finds nothing on /${path}`, async ({ page, demoUrl }) => {
    await page.goto(demoUrl + path);
    await expectAccessibleIn(page, themes);
    if (!button) return;
    await page.getByRole('button', { name: button }).click();
    await expectAccessibleIn(page, BOTH, button === 'Jazyk' ? '.languages' : 'dialog');
  });
}
