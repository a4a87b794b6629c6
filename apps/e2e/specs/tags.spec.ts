import { botMatch } from '../../../packages/react/src/features/versus/testing/matches.ts';
import { playUpTo } from '../testing/arcade.ts';
import { dropToTheEnd, expectStatus, gameOn, startGame } from '../testing/game.ts';
import { listenFor, moveAside, scriptsOf, startTagSite } from '../testing/tag-site.ts';
import { expect, test } from '../testing/test.ts';

const FUMEN = 'v115@9gilEeR4glRpDeR4wwg0RpCeBtxwi0DeBtwwJeAgH';
const PAGES = 'v115@vhLTLJThBTXBTNBTDBT5ATvATlATbATRATHAAAA';
const PUZZLE = `puzzle='{ "board": "GGG....GGG", "queue": "I", "goal": { "type": "lines", "lines": 1 } }'`;
const { replay } = playUpTo({ seed: 1 }, 2000, ({ pieces }) => pieces > 20);

const button = (page, name) => page.getByRole('button', { name, exact: true });
const root = (page) => page.locator('[data-phase]');

let site;

test.beforeAll(async () => {
  site = await startTagSite();
});
test.afterAll(() => site.stop());

test('<kostky-versus> keeps its match through a move and a bad value, and tells the result', async ({
  page,
  problems,
}) => {
  await site.open(
    page,
    '<kostky-versus first-to="1" strength="3" countdown-ms="0" locale="en"></kostky-versus>',
  );
  const results = await listenFor(page, 'kostky-matchover');
  await button(page, 'Start').click();
  await expect(root(page)).toHaveAttribute('data-status', 'playing');
  await page.locator('kostky-versus').evaluate((it) => (it.strength = 99));
  await moveAside(page, 'kostky-versus');
  await expect(root(page)).toHaveAttribute('data-phase', 'paused');
  expect(problems.splice(0)).toEqual([expect.stringMatching(/<kostky-versus> ignores its strength.*not 99/)]);

  await button(page, 'Resume').click();
  await dropToTheEnd(root(page));
  await expect.poll(results).toMatchObject([{ winner: 1, strength: 3 }]);
});

test("in a column as high as it is wide, the player's board is the larger one", async ({ page }) => {
  await site.open(page, '<kostky-versus></kostky-versus>');
  const widthOf = async (index) => (await page.locator('.kostky-board').nth(index).boundingBox()).width;
  for (const width of [520, 720]) {
    await page.setViewportSize({ width, height: width });
    await expect.poll(async () => (await widthOf(0)) / (await widthOf(1))).toBeGreaterThan(1.1);
  }
});

test('<kostky-replay> shows its notes, and obeys calls from before its code came @firefox', async ({
  page,
}) => {
  await site.open(page, '');
  const setups = await listenFor(page, 'kostky-playfromhere');
  await page.evaluate((replay) => {
    const viewer = document.createElement('kostky-replay');
    Object.assign(viewer, {
      replay,
      locale: 'en',
      playFromHere: true,
      notes: [{ atMs: 4000, text: '<b>Look' }],
    });
    viewer.seek(4500);
    document.querySelector('main').append(viewer);
  }, replay);
  const viewer = page.locator('kostky-replay');
  await expect(page.getByRole('slider')).toHaveValue('4500');
  await expect(page.getByText('<b>Look')).toBeVisible();
  await button(page, 'Play from here').click();
  expect(await setups()).toMatchObject([{ board: expect.stringMatching(/[A-Z]/) }]);

  await viewer.evaluate((it) => it.play());
  await expect(page.getByRole('slider')).not.toHaveValue('4500');
  await moveAside(page, 'kostky-replay');
  await expect(button(page, 'Play')).toBeVisible();
  await viewer.evaluate((it) => it.play());
  await expect(button(page, 'Pause')).toBeVisible();
  await viewer.evaluate((it) => it.pause());
  await expect(button(page, 'Play')).toBeVisible();
});

test("<kostky-replay> plays what the page's address has, from its moment", async ({ page }) => {
  await site.open(page, '<kostky-replay></kostky-replay>', `#${replay}&t=0:12`);
  await expect(page.getByRole('slider')).toHaveValue('12000');
  expect(await scriptsOf(page)).not.toContain('match');
  await page.evaluate((record) => (location.hash = record), botMatch().record);
  await expect(page.locator('.kostky-plate > bdi')).toHaveText(['Hráč 1', 'Hráč 2']);
});

test('<kostky-puzzle> sets the puzzle of the page, or its own', async ({ page }) => {
  await site.open(page, `<kostky-puzzle ${PUZZLE}></kostky-puzzle>`);
  const solved = await listenFor(page, 'kostky-solved');
  await button(page, 'Start').click();
  await moveAside(page, 'kostky-puzzle');
  await button(page, 'Pokračovat').click();
  await page.keyboard.press('Space');
  await expect.poll(solved).toEqual([{ assisted: false }]);

  await site.open(page, '<kostky-puzzle></kostky-puzzle>');
  const changes = await listenFor(page, 'kostky-puzzlechange');
  await button(page, /^Kopání 1,/).click();
  expect(await changes()).toEqual([expect.any(String)]);
});

test('<kostky-diagram> keeps its page through a move, and is played on @firefox', async ({ page }) => {
  await site.open(
    page,
    `${'<p>Text</p>'.repeat(5)}<kostky-diagram fumen="${PAGES}" playable locale="en"></kostky-diagram>`,
  );
  await button(page, 'Next page').click();
  const picture = await page.getByRole('img').first().getAttribute('aria-label');
  await moveAside(page, 'kostky-diagram');
  await button(page, 'Play from here').click();
  await expectStatus(gameOn(page), 'playing');
  await expect(page.locator('.kostky-board')).toBeInViewport({ ratio: 0.99 });
  await button(page, 'Position').click();
  await expect(page.getByRole('img').first()).toHaveAttribute('aria-label', picture);
  await button(page, 'Previous page').click();
  await expect(page.getByRole('img').first()).not.toHaveAttribute('aria-label', picture);
});

test("training's add-ons are attributes of <kostky-game>, and <kostky-review> reviews its game", async ({
  page,
}) => {
  await site.open(
    page,
    '<kostky-game rules="modern" gravity="false" locale="en" undo finesse review progress results></kostky-game>',
  );
  const game = gameOn(page);
  const pieces = () => page.locator('kostky-game').evaluate((it) => it.getState().pieces);
  await expect(button(page, 'Progress')).toBeVisible();
  await startGame(game);
  await page.keyboard.press('Space');
  expect(await pieces()).toBe(1);
  await button(page, 'Undo').click();
  expect(await pieces()).toBe(0);
  await dropToTheEnd(game);
  await button(page, 'Review').press('Enter');
  await expect(page.getByRole('dialog').getByRole('button', { name: 'Try again' })).toBeVisible();

  const lost = await page.locator('kostky-game').evaluate((it) => it.getReplay());
  await site.open(page, `<kostky-review replay="${lost}"></kostky-review>`);
  await button(page, 'Zkusit znovu').click();
  await page.keyboard.press('Space');
  await expect(page.getByText('Stejný tah jako ve hře')).toBeVisible();

  await site.open(page, `<kostky-game layout="arena" race="${replay}"></kostky-game>`);
  await expect(gameOn(page)).toContainText('Závod se stejnými dílky');
});

test('each tag loads only its own code', async ({ page }) => {
  const OWN = /^(versus|online|room|ranking|replay|ReplayViewer|review|puzzle|diagram)$/;
  await site.open(page, '<kostky-game></kostky-game>');
  await expectStatus(gameOn(page), 'ready');
  expect(await scriptsOf(page)).toEqual(['game']);

  await site.open(page, `<kostky-diagram fumen="${FUMEN}"></kostky-diagram>`);
  await expect(page.getByRole('img')).toBeVisible();
  expect((await scriptsOf(page)).filter((name) => OWN.test(name))).toEqual(['diagram']);
});

test("a tag's text shows until its code has come, and stays if that fails", async ({ page, problems }) => {
  let letThrough;
  const isLetThrough = new Promise((resolve) => (letThrough = resolve));
  await page.route('**/diagram-*.js', (route) => isLetThrough.then(() => route.continue()));
  await page.route('**/puzzle-*.js', (route) => route.fulfill({ status: 404 }));
  await site.open(
    page,
    `<kostky-diagram fumen="${FUMEN}">An opener</kostky-diagram><kostky-puzzle>A puzzle</kostky-puzzle>`,
  );
  await expect.poll(() => problems.join()).toContain('<kostky-puzzle> cannot start');
  const shownText = () => page.locator('main').innerText();
  expect(await shownText()).toMatch(/An opener\s+A puzzle/);
  letThrough();
  await expect(page.getByRole('img')).toBeVisible();
  expect((await shownText()).trim()).toBe('A puzzle');
  expect(problems.splice(0)).toHaveLength(2);
});

test('each bad value gets one error that names it, and every tag still shows', async ({ page, problems }) => {
  await site.open(
    page,
    `<kostky-versus opponent="cat" first-to="0"></kostky-versus>
    <kostky-online server="ftp://a"></kostky-online>
    <kostky-room view="wall"></kostky-room>
    <kostky-replay replay="${replay}" notes="[oops"></kostky-replay>
    <kostky-review replay="${replay}" player="2"></kostky-review>
    <kostky-puzzle puzzle='{ "queue": "X" }' storage-key=""></kostky-puzzle>
    <kostky-diagram rules="chess"></kostky-diagram>`,
  );
  await expect(page.locator('main > * > .kostky')).toHaveCount(7);
  const named = problems
    .splice(0)
    .map((text) => /<kostky-(\w+)> ignores its ([\w-]+)/.exec(text)?.slice(1).join(' ') ?? text);
  expect(named.sort()).toEqual([
    'diagram rules',
    'online server',
    'puzzle puzzle',
    'puzzle storage-key',
    'replay notes',
    'review player',
    'room view',
    'versus first-to',
    'versus opponent',
  ]);

  await page.locator('kostky-replay').evaluate((it) => (it.caption = { text: 'Mine' }));
  await expect
    .poll(() => problems.splice(0))
    .toEqual([expect.stringContaining('ignores its caption. It must be text')]);
  await expect(page.locator('kostky-replay').getByRole('slider')).toBeVisible();
});

test('an article takes no focus, and runs no timer for what is out of sight', async ({ page }) => {
  await page.addInitScript(() => {
    window.callbacks = 0;
    for (const name of ['setTimeout', 'setInterval', 'requestAnimationFrame']) {
      const schedule = window[name];
      window[name] = (run, ...rest) => schedule((...args) => (window.callbacks++, run(...args)), ...rest);
    }
    window.halfASecond = () => document.documentElement.animate([], 500).finished;
  });
  const diagrams = `<kostky-diagram fumen="${FUMEN}" playable></kostky-diagram>`.repeat(20);
  const replays = ['auto-play', 'autoplay', ''].map(
    (play) => `<kostky-replay replay="${replay}" ${play}></kostky-replay>`,
  );
  await site.open(page, `<input autofocus aria-label="Search">${diagrams}${replays.join('')}`);
  await expect(page.locator('main > * > .kostky')).toHaveCount(23);
  const countCallbacks = () =>
    page.evaluate(async () => {
      const before = window.callbacks;
      await window.halfASecond();
      return window.callbacks - before;
    });

  await expect.poll(countCallbacks).toBe(0);
  const sliders = page.getByRole('slider');
  for (const slider of await sliders.all()) await expect(slider).toHaveValue('0');
  for (const index of [0, 1]) {
    await sliders.nth(index).scrollIntoViewIfNeeded();
    await expect(sliders.nth(index)).not.toHaveValue('0');
  }
  expect(await countCallbacks()).toBeGreaterThan(0);
  await page.evaluate(() => scrollTo(0, 0));
  await expect.poll(countCallbacks).toBe(0);
  await expect(page.getByLabel('Search')).toBeFocused();
});
