import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { BUDGETS, bundle } from './bundle.js';
import { DIST, filesIn } from './dist.js';

const modulesOf = async (code) => [...(await bundle(code)).modules.keys()];
const importing = (names, entry = 'kostky') => modulesOf(`export { ${names} } from '${entry}';`);

/** The built modules that declare a name. */
const homesOf = (name) =>
  filesIn(DIST, /\.js$/).filter((path) =>
    new RegExp(`^(function|var|let|const) ${name}\\b`, 'm').test(readFileSync(join(DIST, path), 'utf8')),
  );

const game = await modulesOf(BUDGETS[0].code);

describe('minified and gzipped', () => {
  it.each(BUDGETS)('$name stays within $limit bytes', async ({ code, limit }) => {
    expect((await bundle(code)).gzipped, 'Run `npm run size` to see what weighs most').toBeLessThanOrEqual(
      limit,
    );
  });

  it('counts the stylesheet, the engine and zustand', () => {
    expect(game).toEqual(
      expect.arrayContaining(['game.css', ...homesOf('reduce'), expect.stringMatching(/^zustand/)]),
    );
  });
});

describe('a site that imports only Tetris', () => {
  it('gets no feature, and nothing that features share or depend on', async () => {
    const all = await modulesOf(`export * from 'kostky';`);
    for (const folder of ['features/', 'shared/', 'valibot/', 'idb/']) {
      expect(all.filter((path) => path.startsWith(folder))).not.toEqual([]);
      expect(game.filter((path) => path.startsWith(folder))).toEqual([]);
    }
  });

  it.each([
    ['CellGrid', 'kostky'],
    ['parseReplay', 'kostky/engine'],
    ['verifyReplay', 'kostky/engine'],
    ['suggestMoves', 'kostky/engine'],
    ['reduceMatch', 'kostky/engine'],
  ])('does not get %s', async (name, entry) => {
    const [home] = homesOf(name);
    expect(await importing(name, entry)).toContain(home);
    expect(game).not.toContain(home);
  });
});

it('gives the review only to a site that imports it', async () => {
  const isReview = (path) => /^(features\/coach|analysis\/review)\//.test(path);
  expect((await importing('Review', 'kostky/training')).filter(isReview)).toContain(
    'analysis/review/judge.js',
  );
  for (const [names, entry] of [
    ['Tetris, Results, Records, ReplayViewer', 'kostky'],
    ['Versus', 'kostky/versus'],
    ['Puzzle, Race', 'kostky/training'],
  ]) {
    expect((await importing(names, entry)).filter(isReview)).toEqual([]);
  }
});

it('gives a site that imports only createGame and reduce neither replays nor the bot', async () => {
  const modules = await modulesOf(BUDGETS[1].code);
  expect(modules).toContain(homesOf('reduce')[0]);
  expect(modules.filter((path) => !path.startsWith('rules/') || /replay/.test(path))).toEqual([]);
});

it('gives a site that imports one language that pack alone, and no pack needs React', async () => {
  expect(await importing('de', 'kostky/locales')).toEqual(['locales/de.js']);
  const all = await modulesOf(`export * from 'kostky/locales';`);
  expect(all.filter((path) => !/^(locales|core\/messages)\/|\/words\.js$/.test(path))).toEqual([]);
});
