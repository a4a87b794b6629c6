// What a developer meets who reads the built Storybook at 1280 × 720.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../../packages/tooling/scripts/commands.js';
import { expectStatus, gameOn } from '../testing/game.ts';
import { ENTRIES, expect, STAGE, STORIES, test } from '../testing/storybook.ts';

const source = (path) => readFileSync(join(ROOT, 'packages', path), 'utf8');

test('a story leaves the focus in the sidebar, also one that plays or opens a dialog', async ({
  page,
  storybook,
}) => {
  const preview = await storybook.open('tetris--ready');
  for (const [first, next, subject] of [
    ['tetris--ready', 'tetris--playing', '[data-status=playing]'],
    ['add-ons-settingspanel--open', 'add-ons-settingspanel--fewer-settings', 'dialog[open]'],
    ['add-ons-records--quiet', 'add-ons-records--new-record', '[data-status=over]'],
  ]) {
    await storybook.select(first);
    const link = page.locator(`a[id="${next}"]`);
    await link.click();
    await preview.waitForFunction(
      (id) =>
        __STORYBOOK_PREVIEW__.currentRender?.id === id &&
        __STORYBOOK_PREVIEW__.currentRender.phase === 'finished',
      next,
    );
    await expect(preview.locator(subject)).toBeVisible();
    await expect(link).toBeFocused();
  }
});

test('beside the controls, a part says that a control has paused it, and goes on', async ({
  page,
  storybook,
}) => {
  const preview = await storybook.open('parts-board--default');
  const game = preview.locator('.kostky');
  expect(await page.locator('iframe').boundingBox()).toMatchObject(STAGE);
  for (const id of ['parts-board--default', 'parts-touchpad--default']) {
    await storybook.select(id);
    await preview.locator('.kostky-board').click();
    await page.locator('[id^=set-][id$=-patterns]').click();
    await expectStatus(game, 'paused');
    await game.getByRole('button', { name: 'Pauza · Pokračovat' }).click();
    await expectStatus(game, 'playing');
  }
});

test('a story that refuses a typed value comes back with the next', async ({ page, storybook, problems }) => {
  const preview = await storybook.open('tetris--playing', { sidebar: false });
  const seed = page.locator('textarea[id$="-seed"]');
  await seed.fill('x'.repeat(300));
  await expect(preview.locator('#error-message')).toContainText('seed');
  await seed.fill('2');
  await expect(preview.locator('[data-status=playing]')).toBeVisible();
  problems.length = 0;
});

test('in full screen the first Esc only pauses, and the second leaves', async ({ page, storybook }) => {
  const preview = await storybook.open('tetris--ready');
  const game = gameOn(preview);
  const sidebar = page.locator('#storybook-explorer-tree');
  for (const id of ['tetris--ready', 'recipes--vite']) {
    await storybook.select(id);
    await page.getByRole('button', { name: /full screen/i }).click();
    await game.getByRole('button', { name: 'Start', exact: true }).click();
    await page.keyboard.press('Escape');
    await expectStatus(game, 'paused');
    // A second pause gives a stray Esc the time to arrive.
    for (const key of ['p', 'p']) await page.keyboard.press(key);
    await expect(sidebar).not.toBeInViewport();
    await page.keyboard.press('Escape');
    await expect(sidebar).toBeInViewport();
  }
});

test('"Show code" names each component as a site would write it', async ({ page, storybook }) => {
  await storybook.open('tetris--ready', { alone: true });
  const code = page.locator('.sbdocs-preview pre.prismjs');
  const emit = (...message) =>
    page.evaluate((message) => __STORYBOOK_ADDONS_CHANNEL__.emit(...message), message);
  async function showCode({ id, title }) {
    const name = title.split('/').at(-1);
    await emit('setCurrentStory', { storyId: id, viewMode: 'docs' });
    await expect(page.locator('.sbdocs-title')).toHaveText(name);
    await page.getByText('Show code').dispatchEvent('click');
    await expect(code).toContainText(RegExp(`<${name}\\b`));
  }

  for (const { id, title } of ENTRIES.filter(({ type }) => type === 'docs')) {
    await showCode({ id, title });
    expect(await code.innerText(), id).not.toMatch(
      /<(?![ap]\b|h\d)[\w$]{1,2}\s|<\w+\$\d|No Display Name|\bstore=/,
    );
  }

  const updatedArgs = { skin: 'neonSkin' };
  await showCode({ id: 'tetris--docs', title: 'Tetris' });
  await emit('updateStoryArgs', { storyId: 'tetris--ready', updatedArgs });
  await expect(code).toContainText('skin={neonSkin}');
});

test('a recipe and a step have a button that copies their code', async ({ page, context, storybook }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const preview = await storybook.open('recipes--vite', { alone: true });
  for (const [id, file] of [
    ['recipes--vite', 'react/src/recipes/App.tsx'],
    ['tutorial--step-1', 'tutorial/src/steps/01-field.ts'],
  ]) {
    await storybook.select(id);
    await preview.getByRole('button', { name: 'Copy' }).first().click();
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(source(file).trim());
  }
});

test('search finds every hook, and the first page and the tutorial’s last lead to stories', async ({
  page,
  storybook,
}) => {
  const preview = await storybook.open(ENTRIES[0].id);
  async function linkedStories() {
    const links = await preview
      .locator('.lesson-more a')
      .evaluateAll((all) => all.map(({ href }) => href.split('/story/')[1]));
    expect(STORIES.map(({ id }) => id)).toEqual(expect.arrayContaining(links));
    return links.join(' ');
  }
  expect(await linkedStories()).toContain('tutorial--step-1');

  await storybook.select('tutorial--step-14');
  const hooks = source('react/src/core.ts').match(/\buseTetris\w+/g);
  expect(hooks.length).toBeGreaterThan(6);
  for (const hook of hooks) {
    await page.locator('#storybook-explorer-searchfield').fill(hook);
    await expect(page.getByRole('option').first()).toContainText(hook);
  }

  const links = await linkedStories();
  for (const topic of ['arena', 'versus-versus', 'online', 'training', 'leaderboard', 'languages', 'element'])
    expect(links).toContain(topic);
  await preview.getByRole('link', { name: /^The arena/ }).click();
  await expect(preview.locator('[data-layout=arena]')).toBeVisible();
  await expect(page.getByRole('note')).toContainText('The board fills its parent');
});
