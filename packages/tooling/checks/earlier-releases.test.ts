import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { describe, expect, it } from 'vitest';
import { readJson, ROOT } from '../scripts/commands.js';
import { siteProgram } from './program.js';

const GOLDEN = 'packages/rules/src/testing/golden-v1.json';
const SITE = 'apps/e2e/pages/site-v1.tsx';
const SECOND_SITE = 'apps/e2e/pages/site-v2.tsx';
const SECOND_SERVER = 'apps/e2e/pages/site-v2-server.ts';
const read = (path) => readFileSync(join(ROOT, path), 'utf8');

// A file may move, but its checksum stays: players and sites hold the same bytes.
it.each([
  ['packages/react/src/features/records/testing/entry-v1.json', 'dd753b3ce3ed4ebf'],
  ['packages/react/src/features/records/testing/export-v1.json', 'a7c00d17a78140f4'],
  ['packages/react/src/features/saves/testing/local-storage-v1.json', 'efb03ac38fa68d2b'],
  ['packages/react/src/features/online/online-v1.json', '9462ba6f034ea5ad'],
  ['packages/server/src/testing/database-v1.json', '884b087f537c3e3b'],
  ['packages/react/src/features/leaderboard/testing/local-storage-v1.json', '099f522ea3fbf956'],
  ['packages/react/src/features/training/trainer/testing/progress-v1.json', '0df2f5c9c180bd26'],
  ['packages/react/src/features/training/finesse/testing/finesse-v1.json', '78130a687bfcbc3c'],
  ['packages/react/src/features/coach/testing/reviews-v1.json', '8db2c769f90bc619'],
  ['packages/rules/src/testing/golden-v2.json', '5a537f56093ea347'],
  ['packages/rules/src/testing/golden-match-v1.json', '8d329121c90afb4d'],
  [GOLDEN, 'fde113db120781cb'],
  [SITE, '1fb0ca4822cf4287'],
  ['packages/server/src/testing/second-release/sqlite.sql', '287c40d6879b341c'],
  ['packages/server/src/testing/second-release/sqlite.json', '920f92626f4e6d0e'],
  ['packages/server/src/testing/second-release/postgres.sql', 'b3c0580410faafca'],
  ['packages/server/src/testing/second-release/postgres.json', '7a642b4184fe59b0'],
  ['apps/e2e/testing/browser-v2.json', 'ca316880496ef9a0'],
  [SECOND_SITE, '033e4bcadecc838b'],
  [SECOND_SERVER, 'a9cc114266f44c0a'],
])('%s is as it was written', (path, checksum) => {
  expect(
    createHash('sha256').update(read(path)).digest('hex').slice(0, 16),
    'Undo the edit, and add a new file',
  ).toBe(checksum);
});

it.each([SITE, SECOND_SITE, SECOND_SERVER])('%s compiles', (path) => {
  const { program, source } = siteProgram({ 'site.tsx': read(path) });
  const errors = ts.getPreEmitDiagnostics(program, source('site.tsx'));
  expect(ts.formatDiagnostics(errors, ts.createCompilerHost({}))).toBe('');
});

const engines = {
  '@kostky/engine': await import(join(ROOT, 'packages/engine/dist/index.js')),
  'kostky/engine': await import(join(ROOT, 'packages/react/dist/engine.js')),
};

describe.each(Object.entries(readJson(ROOT, GOLDEN)))(
  'the golden replay "%s"',
  (_, { text, figures, stack }) => {
    it.each(Object.keys(engines))('plays and is written as ever in the built %s', (name) => {
      const { createReplay, parseReplay, verifyReplay } = engines[name];
      expect(verifyReplay(text).value).toMatchObject(figures);
      const { options, actions } = parseReplay(text).value;
      expect(createReplay(options, actions)).toBe(text);
    });

    it('ends the same when the two engines take turns, passing the state as JSON', () => {
      const both = Object.values(engines);
      const { options, actions } = both[0].parseReplay(text).value;
      const viaJson = (state) => JSON.parse(JSON.stringify(state));
      const end = actions.reduce(
        (state, action, turn) => viaJson(both[turn % 2].reduce(state, action)),
        viaJson(both[1].createGame(options)),
      );
      expect(end).toMatchObject(figures);
      for (const { cellAt } of both) {
        const top = 20 - stack.length;
        expect(
          stack.map((row, y) => [...row].map((_, x) => cellAt(end, x, top + y) ?? '.').join('')),
        ).toEqual(stack);
      }
    });
  },
);
