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

for (const [id, name, bad, good] of [
  ['training-puzzle--docs', 'storageKey', '', 'mine'],
  ['versus-onlineversus--docs', 'server', 'h', 'https://example.org'],
  ['versus-onlineversus--lobby', 'server', 'h', 'https://example.org'],
  ['add-ons-saves--coming-back', 'storageKey', '', 'mine'],
  ['tetris--playing', 'seed', 'x'.repeat(300), '2'],
]) {
  test(`${id} has a note for a refused ${name}, until a good one or Reset`, async ({
    page,
    storybook,
    problems,
  }) => {
    const isDocs = id.endsWith('--docs');
    const preview = await storybook.open(isDocs ? 'tetris--ready' : id, { alone: isDocs, sidebar: false });
    if (isDocs) await storybook.emit('setCurrentStory', { storyId: id, viewMode: 'docs' });
    await preview.evaluate(() =>
      __STORYBOOK_ADDONS_CHANNEL__.on('storyThrewException', () => (window.hasCrashed = true)),
    );
    const field = page.locator(`textarea[id$="-${name}"]`);
    const note = preview.locator('.story-refusal');
    for (const mend of [
      () => field.fill(good),
      () => page.getByRole('button', { name: 'Reset controls' }).click(),
    ]) {
      await field.fill(bad);
      await expect(note).toContainText(name);
      await expect(field).toBeFocused();
      await mend();
      await expect(gameOn(preview).first()).toBeVisible();
      await expect(note).toBeHidden();
    }
    expect(await preview.evaluate(() => window.hasCrashed)).toBeUndefined();
    expect(problems.splice(0).filter((problem) => !problem.includes(name))).toEqual([]);
  });
}

test('in full screen the first Esc only pauses, and the second leaves', async ({ page, storybook }) => {
  const preview = await storybook.open('tetris--ready');
  const game = gameOn(preview).first();
  const sidebar = page.locator('#storybook-explorer-tree');
  for (const id of [
    'tetris--ready',
    'recipes--vite',
    'element--kostky-game',
    'training-puzzle--your-own',
    'training-perfectcleardrill--four-pieces',
    'training-review--on-the-result',
    'versus-versus--against-the-bot',
  ]) {
    await storybook.select(id);
    await page.getByRole('button', { name: /full screen/i }).click();
    await game.getByRole('button', { name: 'Start', exact: true }).click();
    await expectStatus(game, 'playing');
    await page.keyboard.press('Escape');
    await expectStatus(game, 'paused');
    // A second pause gives a stray Esc the time to arrive.
    for (const key of ['p', 'p']) await page.keyboard.press(key);
    await expect(sidebar, id).not.toBeInViewport();
    await page.keyboard.press('Escape');
    await expect(sidebar, id).toBeInViewport();
  }
});

test('Esc in an online match, which cannot pause, does not reach Storybook', async ({ page, storybook }) => {
  const preview = await storybook.open('versus-onlineversus--both-sides', { alone: true });
  await preview.evaluate(() => {
    window.heard = [];
    __STORYBOOK_ADDONS_CHANNEL__.on('previewKeydown', ({ event }) => heard.push(event.key));
  });
  const game = gameOn(preview).first();
  await expectStatus(game, 'playing');
  await game.focus();
  for (const key of ['Escape', 'q']) await page.keyboard.press(key);
  await expect.poll(() => preview.evaluate(() => heard)).toEqual(['q']);
});

test('Space scrolls in neither game of the tutorial’s last step', async ({ page, storybook }) => {
  await storybook.open('tutorial--step-14', { alone: true });
  await page.evaluate(() => {
    window.scrolling = 0;
    addEventListener('keydown', (event) => (scrolling += Number(!event.defaultPrevented)));
  });
  for (const run of await page.getByRole('button', { name: 'Run' }).all()) {
    await run.click();
    await page.keyboard.press('Space');
  }
  await page.keyboard.press('p');
  await expectStatus(gameOn(page), 'paused');
  await page.keyboard.press('Space');
  expect(await page.evaluate(() => scrolling)).toBe(0);
  await gameOn(page).getByRole('button', { name: 'Resume' }).press('Space');
  await expectStatus(gameOn(page), 'playing');
});

test('a story that plays by itself does so in either language, and at a person’s pace', async ({
  page,
  storybook,
}) => {
  const preview = await storybook.open('tetris--ready', { alone: true });
  const playing = await preview.evaluate(async (stories) => {
    const loaded = await Promise.all(
      stories.map(({ id }) => __STORYBOOK_PREVIEW__.loadStory({ storyId: id })),
    );
    return loaded
      .filter(({ playFunction, parameters }) => playFunction || parameters.scene?.includes('dropToTheEnd'))
      .map(({ id, argTypes, initialArgs }) => [
        id,
        argTypes.locale && (initialArgs.locale === 'en' ? 'cs' : 'en'),
      ]);
  }, STORIES);
  expect(playing).toContainEqual(['versus-onlineversus--both-sides', 'en']);

  const paces = [];
  for (const [id, locale] of playing) {
    await storybook.open(id, { alone: true, args: locale && `locale:${locale}` });
    if (locale) await expect(page.locator('.kostky').first(), id).toHaveAttribute('lang', locale);
    expect(await page.evaluate(() => errorOnShow()), id).toBeUndefined();
    const text = await page.locator('#storybook-root').innerText();
    for (const [pace] of text.matchAll(/\d[\d,.\u00a0]*(?=\s(pieces|dílku)\/s)/g)) paces.push([id, pace]);
  }
  expect(paces.map(([id]) => id)).toContain('parts-overlay--over');
  expect(paces.filter(([, pace]) => !/^[0-5][.,]\d\d$/.test(pace))).toEqual([]);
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
