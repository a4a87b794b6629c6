// The expected values are what the first release gave.
import { expect, test } from '../testing/test.ts';

const seen = (page) => page.evaluate(() => window.seen);
const valuesOf = async (scope, attribute) =>
  [
    ...new Set(
      await scope
        .locator(`[${attribute}]`)
        .evaluateAll((all, name) => all.map((it) => it.getAttribute(name)), attribute),
    ),
  ].sort();

const CONTROLLED = [
  'playing',
  'paused',
  'playing',
  'playing',
  { type: 'T', rotation: 1, x: 2, y: -1 },
  'string',
];
const COLOURS =
  'accent accent-text board border button button-text figure garbage muted panel text tile piece-i piece-j piece-l piece-o piece-s piece-t piece-z';
const PROPERTIES = {
  ...Object.fromEntries(COLOURS.split(' ').map((name) => [name, 'rgb(1, 2, 3)'])),
  'board-border-width': '7px',
  font: 'cursive',
  'max-height': '300px',
  radius: '3px',
};

test("the first release's engine, props, hooks and add-on seams work", async ({ page, openPage }) => {
  await openPage('site-v1', { mode: 'production' });
  const game = page.locator('#whole.kostky.mine[data-layout="full"][data-theme="light"]');
  await expect(game.getByRole('heading', { name: 'Site' })).toBeVisible();
  expect((await seen(page)).engine).toEqual({
    figures: ['playing', null, 0, 1, 39, 0, 40],
    events: ['hold', 'spawn'],
    pieces: [{ type: 'I', rotation: 0, x: 3, y: -1 }, 'T', ['O', 'J'], 'I'],
    cells: ['3,0 4,0 5,0 6,0', '3,18 4,18 5,18 6,18'],
    board: ['GGG....GGG', 'IJLOSTZGG.'],
    goals: ['none', '150 lines', '40 lines', '120000 ms', '10 lines'],
    options: ['sprint', 'site', false, false],
    sleep: Infinity,
    lastSuggested: 'hardDrop',
    replay: expect.stringMatching(/^K1\..*\.1j54qnd$/),
    actions: [{ type: 'start' }, { type: 'tick', ms: 40 }, { type: 'hold' }],
    verified: 40,
  });

  const click = (name) => game.getByRole('button', { name, exact: true }).click();
  const summary = page.locator('#summary');
  await click('Prefer');
  await expect(page.locator('#preferences')).toHaveText('false false light number false a');
  await click('Load');
  await expect(summary).toHaveText('paused player false');
  await click('Assist');
  await expect(summary).toHaveText('paused player true');
  await click('Suspend');
  await page.keyboard.press('p');
  await expect(game).toHaveAttribute('data-status', 'paused');
  await click('Drive');
  await expect(game).toHaveAttribute('data-driver', 'bot');
  expect(await seen(page)).toMatchObject({
    suspended: ['p', 'keydown'],
    driven: ['120000 ms', 'whole'],
    session: { driver: 'bot' },
  });

  await page.reload();
  await expect(summary).toHaveText('ready player false');
  expect(await page.evaluate(() => window.controlGame())).toEqual(CONTROLLED);

  await page.reload();
  await page.addStyleTag({ content: 'body { --kostky-highlight: rgb(1, 2, 3) }' });
  await expect(game.locator('.kostky-overlay')).toContainText('From the add-on');
  await game.locator('.kostky-overlay .kostky-button.kostky-primary').click();
  for (const key of ['n', 'h', 'Space']) await page.keyboard.press(key);
  await expect(game).toHaveAttribute('data-status', 'over');
  await expect(page.locator('#words')).toHaveText(/^en \| 1 notice \| Points \| 1,234\.5 \| 1:01\.50? \| ←$/);
  expect(await page.evaluate(() => window.events.join())).toBe(
    'start,spawn,hold,spawn,hardDrop 18,lock I none,clear 18 none 0 false false 100,gameOver goal',
  );
  await expect
    .poll(() => seen(page))
    .toMatchObject({
      clear: [1, 40],
      lastEvent: ['gameOver', 'over'],
      ended: 'goal',
      result: {
        score: 136,
        level: 1,
        lines: 40,
        pieces: 1,
        outcome: 'goal',
        replay: expect.stringMatching(/^K1\./),
        assisted: false,
      },
      palette: { I: 'rgb(0, 153, 153)', board: 'rgb(250, 251, 255)', highlight: 'rgb(1, 2, 3)' },
    });
});

test("the first release's parts, attributes and CSS properties work", async ({ page, openPage }) => {
  await openPage('site-v1', { query: { page: 'parts' } });
  const parts = page.locator('#parts');
  await expect(parts.locator('.kostky-board.part')).toBeVisible();
  await expect(page.locator('#compact')).toHaveAttribute('data-layout', 'compact');
  await expect(page.locator('.viewer [data-driver="replay"], .viewer[data-driver="replay"]')).toBeVisible();
  expect(await page.evaluate(() => window.controlStore())).toEqual(CONTROLLED);
  expect((await seen(page)).stored).toBe('playing');
  await expect.poll(() => valuesOf(parts, 'data-state')).toEqual(['active', 'empty', 'ghost', 'locked']);
  expect((await valuesOf(parts, 'data-piece')).join('')).toBe('GIJLOSTZ');
  await expect(parts.locator('.kostky-cell')).toHaveCount(200);
  expect(await valuesOf(page, 'data-stat')).toEqual(
    expect.arrayContaining(['level', 'lines', 'linesLeft', 'score', 'status', 'time']),
  );
  expect(await valuesOf(page, 'data-control')).toEqual(
    expect.arrayContaining([
      'hardDrop',
      'hold',
      'left',
      'restart',
      'right',
      'rotateCcw',
      'rotateCw',
      'softDrop',
    ]),
  );

  await page.addStyleTag({ content: '* { transition: none !important; animation: none !important }' });
  const ignored = await page.evaluate((properties) => {
    const look = () =>
      [...document.querySelectorAll('.kostky, .kostky *')]
        .map((element) => getComputedStyle(element))
        .map((style) => [
          style.color,
          style.background,
          style.border,
          style.outline,
          style.boxShadow,
          style.borderRadius,
          style.fontFamily,
          style.height,
        ])
        .join();
    const before = look();
    return Object.entries(properties).filter(([name, value]) => {
      document.body.style.cssText = `--kostky-${name}: ${value}`;
      return look() === before;
    });
  }, PROPERTIES);
  expect(ignored).toEqual([]);
});
