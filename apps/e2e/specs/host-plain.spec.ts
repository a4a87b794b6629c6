import { verifyReplay } from 'kostky/engine';
import { cellColours, paintedBoard } from '../testing/canvas.ts';
import {
  boardOf,
  dropToTheEnd,
  expectStatus,
  figure,
  gameOn,
  playThrough,
  startGame,
} from '../testing/game.ts';
import { HOST_TIMEOUT } from '../testing/host.ts';
import { createPlainSite } from '../testing/plain-site.ts';
import { expect, test } from '../testing/test.ts';

let site;

test.beforeAll(async () => {
  test.setTimeout(HOST_TIMEOUT);
  site = await createPlainSite();
});
test.afterAll(() => site?.remove());

async function open(page, attributes = {}) {
  await page.goto(site.url);
  const element = page.locator('kostky-game');
  await setAttributes(element, attributes);
  return { element, game: gameOn(page) };
}

const setAttributes = (element, attributes) =>
  element.evaluate((element, attributes) => {
    for (const [name, text] of Object.entries(attributes)) element.setAttribute(name, text);
  }, attributes);

const scriptsOf = (page) =>
  page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .flatMap(({ name }) => /\/(\w+)-[\w-]+\.js/.exec(name)?.[1] ?? []),
  );

test('it plays under a strict CSP, in the theme of the page, with its slots and events @firefox', async ({
  page,
}) => {
  const { element, game } = await open(page);
  await page.evaluate(() => {
    window.heard = [];
    for (const type of ['kostky-event', 'kostky-gameover'])
      document.addEventListener(type, ({ detail }) => window.heard.push(detail));
  });
  const nickname = page.getByLabel('Přezdívka');
  await expect(page.getByRole('heading', { name: 'Naše hra' })).toBeVisible();
  await expect(game.locator('.kostky-primary').first()).toHaveCSS('background-color', 'rgb(178, 60, 23)');
  await expect(nickname).toBeHidden();
  await playThrough(game);

  // R would restart the game.
  await nickname.pressSequentially('rp r');
  await expect(nickname).toHaveValue('rp r');
  await expectStatus(game, 'over');

  const heard = await page.evaluate(() => window.heard);
  expect(heard[0]).toEqual({ type: 'start' });
  const results = heard.filter(({ replay }) => replay);
  expect(results).toMatchObject([{ replay: await element.evaluate((it) => it.getReplay()) }]);
  expect(verifyReplay(results[0].replay).value.score).toBe(await figure(game, 'score'));
  expect(await scriptsOf(page)).toEqual(['kostky', 'game']);

  await page.getByRole('heading').evaluate((heading) => heading.remove());
  await expect(game.locator('.kostky-header')).toBeHidden();
});

test('attributes and properties are the props, and methods the controls', async ({ page }) => {
  const { element, game } = await open(page, {
    rules: 'modern',
    locale: 'en',
    'start-level': ' 7 ',
    gravity: 'false',
    setup: '{ "board": "GGG....GGG", "queue": "IT" }',
    messages: '{ "start": "Go" }',
    skin: 'logo.svg',
    'skin-as': 'sprite',
  });
  await expect(game.getByRole('button', { name: 'Go', exact: true })).toBeVisible();
  expect(await element.evaluate((it) => [it.startLevel, it.gravity, it.rules])).toEqual([7, false, 'modern']);

  const state = await element.evaluate((it) => {
    it.goal = { lines: 1 };
    it.start();
    it.dispatch({ type: 'hardDrop' });
    return it.getState();
  });
  expect(state).toMatchObject({ status: 'over', outcome: 'goal', level: 7, lines: 1 });
  await expect(game).toBeFocused();

  await element.evaluate((it) => {
    Object.assign(it, { goal: null, setup: { board: 'T.........' } });
    it.restart();
  });
  const corner = async () => (await cellColours(boardOf(game)))[19][0];
  await expect.poll(corner).toEqual([255, 0, 255, 255]);
  await setAttributes(element, { skin: 'flat' });
  await expect.poll(corner).toEqual([0xc5, 0x8b, 0xff, 255]);
});

test('attributes load add-ons on demand, and a saved game comes before auto-start', async ({ page }) => {
  const attributes = { records: '', sound: '{ "music": false }', 'auto-start': '' };
  const { element, game } = await open(page, attributes);
  await expectStatus(game, 'playing');
  await expect(game.getByRole('button', { name: 'Vypnout zvuk' })).toBeVisible();
  expect(await scriptsOf(page)).toEqual(expect.arrayContaining(['Records', 'Saves', 'Sound']));
  expect(await scriptsOf(page)).not.toContain('SettingsPanel');
  await game.press('Space');
  await game.press('p');
  const score = await figure(game, 'score');

  await open(page, attributes);
  await expectStatus(game, 'paused');
  expect(await figure(game, 'score')).toBe(score);
  await game.press('p');
  await dropToTheEnd(game);
  await expect(game.getByRole('button', { name: /^Rekord \d/ })).toBeVisible();

  await setAttributes(element, { layout: 'arena', settings: 'settings', sound: 'False' });
  await expect(game).toHaveAttribute('data-layout', 'arena');
  // A label that breaks inside its words makes a tower of its button.
  expect((await game.locator('.kostky-best').boundingBox()).height).toBeLessThan(60);
  await game.getByRole('button', { name: 'Nastavení' }).press('Enter');
  await expect(page.getByRole('dialog').locator('.kostky-window')).toHaveCSS(
    'background-color',
    'rgb(21, 26, 46)',
  );
  await expect(game.getByRole('button', { name: 'Vypnout zvuk' })).toHaveCount(0);
});

test("the results load on demand, and the site's own content shows under them", async ({ page }) => {
  const { element, game } = await open(page, { layout: 'arena' });
  await playThrough(game);
  expect(await scriptsOf(page)).not.toContain('Results');

  await setAttributes(element, { results: '' });
  await expect.poll(() => scriptsOf(page)).toContain('Results');
  await game.press('r');
  await dropToTheEnd(game);
  await expect(game.locator('.kostky-sheet')).toContainText(`${await figure(game, 'score')}`);
  await expect(page.getByLabel('Přezdívka')).toBeVisible();
});

test('an add-on that fails to load is named, and the game plays', async ({ page, problems }) => {
  await page.route('**/Sound-*.js', (route) => route.fulfill({ status: 404 }));
  const { game } = await open(page, { sound: '', settings: '', 'auto-start': '' });
  await expectStatus(game, 'playing');
  await expect(game.getByRole('button', { name: 'Nastavení' })).toBeVisible();
  expect(problems.splice(0)).toEqual([
    expect.stringContaining('404'),
    expect.stringContaining('ignores its sound. It did not load. Serve the whole folder'),
  ]);
});

test('each bad attribute gets one error that names it, and the good ones hold', async ({
  page,
  problems,
}) => {
  const { game } = await open(page, {
    mode: 'chess',
    'start-level': 'high',
    goal: '{ score: 5 }',
    ghost: 'maybe',
    skin: 'gold',
    sound: 'loud',
    layout: 'huge',
    theme: 'light',
  });
  await expect(game).toHaveAttribute('data-theme', 'light');
  await playThrough(game);
  const ignores = 'error: kostky: <kostky-game> ignores its';
  expect(problems.splice(0).sort()).toEqual([
    `${ignores} ghost. It must be empty, true or false, not "maybe".`,
    `${ignores} goal. It must be a JSON object, with its names in double quotes, not "{ score: 5 }".`,
    `${ignores} mode. options.mode must be one of endless, marathon, sprint, ultra, dig, not "chess".`,
    `${ignores} skin. It must be one of smooth, pixel, neon, flat, or a picture's address, not "gold".`,
    `${ignores} sound. It must be empty, or its props as JSON, not "loud".`,
    `${ignores} start-level. It must be a number, not "high".`,
    'error: kostky: layout must be one of full, compact, arena, not "huge".',
  ]);
});

test('a game that is moved, taken out or put in a frame comes back paused, and goes on', async ({ page }) => {
  const { element, game } = await open(page, { gravity: 'false', saves: 'moved', records: '' });
  await expect(game.getByRole('button', { name: 'Rekordy' })).toBeVisible();
  await startGame(game);
  await page.keyboard.press('Space');
  const handle = await element.elementHandle();

  async function expectToGoOn(game, pieces) {
    await expectStatus(game, 'paused');
    await expect(game.getByRole('button', { name: 'Rekordy' })).toBeVisible();
    await expect.poll(async () => (await paintedBoard(boardOf(game)))[19]).toContain('#');
    await game.getByRole('button', { name: 'Pokračovat' }).click();
    await page.keyboard.press('Space');
    expect(await handle.evaluate((it) => it.getState().pieces)).toBe(pieces);
  }

  await handle.evaluate((it) => document.querySelector('aside').append(it));
  await expectToGoOn(game, 2);
  await handle.evaluate((it) => it.remove());
  expect(await handle.evaluate((it) => it.shadowRoot.childElementCount)).toBe(0);
  await handle.evaluate((it) => document.querySelector('main').append(it));
  await expectToGoOn(game, 3);
  await handle.evaluate((it) => {
    const frame = Object.assign(document.createElement('iframe'), { width: 900, height: 700 });
    document.body.append(frame);
    frame.contentDocument.body.append(it);
  });
  await expectToGoOn(page.frameLocator('iframe').locator('.kostky'), 4);
});

test('it takes properties set before its script, and a second copy of that does no harm', async ({
  page,
}) => {
  site.copyAs('again');
  await page.route('**/kostky-game.js?ver=1', (route) => route.fulfill({ contentType: 'text/javascript' }));
  const { element, game } = await open(page);
  await element.evaluate((it) => Object.assign(it, { layout: 'compact', startLevel: 4 }));
  await page.evaluate(`import('/kostky/kostky-game.js').then(() => import('/again/kostky-game.js'))`);
  await expect(game).toHaveAttribute('data-layout', 'compact');
  expect(await figure(game, 'level')).toBe(4);
  await element.evaluate((it) => (it.startLevel = 5));
  await expect(game.locator('[data-stat=level]')).toHaveText('5');
});

test("it hears the page's keys from a dialog that it is in", async ({ page }) => {
  const { element, game } = await open(page, { 'key-scope': 'document' });
  await element.evaluate((it) => {
    const dialog = document.body.appendChild(document.createElement('dialog'));
    dialog.append(it);
    dialog.showModal();
  });
  await page.getByRole('dialog').focus();
  await page.keyboard.press('Enter');
  await expectStatus(game, 'playing');
});

test('loads a language on demand, under the words of the site', async ({ page }) => {
  const { game } = await open(page, { locale: 'de', messages: '{ "start": "Los" }' });
  await expect(game).toContainText('Bereit');
  await expect(game.getByRole('button', { name: 'Los', exact: true })).toBeVisible();
  expect((await scriptsOf(page)).filter((name) => name.length === 2)).toEqual(['de']);
});
