import { boardOf, expectStatus } from '../testing/game.ts';
import { expect, STILL, test } from '../testing/places.ts';

/** The computed style of each element that the selector finds. */
const stylesOf = (page, selector, names?) =>
  page.locator(selector).evaluateAll(
    (elements, names) =>
      elements.map((element) => {
        const style = getComputedStyle(element);
        return Object.fromEntries((names ?? [...style]).map((name) => [name, style.getPropertyValue(name)]));
      }),
    names,
  );

test('our stylesheet changes nothing of the host @react', async ({ page, place }) => {
  const game = await place('article');
  // The game's own height would move what follows it.
  await game.evaluate((root) => (root.style.display = 'none'));
  const host = 'html, body, body *:not(.kostky, .kostky *)';
  const withOurs = await stylesOf(page, host);
  expect(withOurs.length).toBeGreaterThan(7);
  await page.evaluate(() => (document.styleSheets[0].disabled = true));
  expect(await stylesOf(page, host)).toEqual(withOurs);
});

const HOST_STYLES = `
  *, ::before, ::after { box-sizing: border-box; margin: 0; padding: 0; border: 0 solid; }
  body { margin: 8px; line-height: 2; text-align: center; color: green; font-size: 22px; }
  svg, canvas { display: block; max-width: 100%; height: auto; vertical-align: middle; }
  kbd { font-family: monospace; font-size: 2em; background: black; }
  button, button:hover { margin: 9px; padding: 2em; width: 100%; border: 4px dashed red; border-radius: 0;
    background: pink; color: red; font: italic 30px serif; text-transform: uppercase; box-shadow: 0 0 9px red; }`;

for (const layout of ['full', 'compact']) {
  test(`a host's reset and button rules change no pixel of the ${layout} game`, async ({ page, place }) => {
    const game = await place('alone', { ...STILL, rules: 'modern', seed: 1, layout });
    await expect(boardOf(game)).toBeVisible();
    // A canvas gets its size when it is first painted, which is a frame or two after it shows.
    await expect(game.locator('canvas:not([width])')).toHaveCount(0);
    const hostSheet = await page.addStyleTag({ content: HOST_STYLES });
    async function pictureWith(isOn: boolean) {
      await hostSheet.evaluate((style: HTMLStyleElement, on) => (style.sheet!.disabled = !on), isOn);
      return game.screenshot();
    }
    // A page that is still settling differs once. A rule that reaches the game differs in every pair.
    await expect(async () => {
      expect((await pictureWith(false)).equals(await pictureWith(true))).toBe(true);
    }).toPass({ timeout: 15_000 });
  });
}

test('a missing stylesheet gets a warning that names the import @react', async ({ place, problems }) => {
  const game = await place('alone', STILL, { files: { 'page.css': '' } });
  await game.getByRole('button', { name: 'Start', exact: true }).click();
  await expectStatus(game, 'playing');
  expect(new Set(problems.splice(0))).toEqual(
    new Set(["warning: kostky: the stylesheet is missing. Add import 'kostky/styles.css'."]),
  );
});

test('a board outside the root gets a warning that names the root @react', async ({ place, problems }) => {
  await place('rootless');
  await expect.poll(() => problems.join()).toContain('outside <TetrisRoot>. Put it inside.');
  problems.length = 0;
});

test('the layout follows its container, and a class of the host can size it', async ({ page, place }) => {
  const game = await place('alone', { className: 'boxed' });
  const besideBoard = async () => {
    const board = await boardOf(game).boundingBox();
    return (await game.getByText('Ovládání').boundingBox()).y < board.y + board.height;
  };
  await page.addStyleTag({ content: '.boxed { max-width: 820px; margin: auto }' });
  expect(await game.boundingBox()).toMatchObject({ x: 230, width: 820 });
  expect(await besideBoard()).toBe(true);
  await page.addStyleTag({ content: '.boxed { max-width: 819px }' });
  expect(await besideBoard()).toBe(false);
  await page.addStyleTag({ content: 'body { --kostky-max-height: 400px }' });
  expect((await boardOf(game).boundingBox()).height).toBeLessThan(400);
});
