import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { ESLint } from 'eslint';
import { beforeAll, describe, expect, it } from 'vitest';
import { ROOT, run, tool } from '../scripts/commands.js';

const RULES = 'packages/rules/src';
const ANALYSIS = 'packages/analysis/src';
const SRC = 'packages/react/src';
const CORE = `${SRC}/core`;

describe('the rules for imports', () => {
  // The importing file, the imported one, and the rule that objects, if any.
  const imports = [
    [`${RULES}/a.ts`, `${ANALYSIS}/index.ts`, 'rules'],
    [`${RULES}/b.ts`, 'node_modules/react/index.js', 'rules'],
    [`${RULES}/replay/c.ts`, `${RULES}/d.ts`],
    [`${RULES}/e.ts`, `${RULES}/f.ts`, 'file-circle'],
    [`${RULES}/f.ts`, `${RULES}/e.ts`, 'file-circle'],
    [`${ANALYSIS}/a.ts`, `${RULES}/internal.ts`],
    [`${ANALYSIS}/b.ts`, `${SRC}/core.ts`, 'analysis'],
    [`${CORE}/components/a.ts`, `${CORE}/dom/z.ts`],
    [`${CORE}/components/b.ts`, `${SRC}/shared/z.ts`, 'core'],
    [`${CORE}/components/c.test.ts`, `${SRC}/index.ts`],
    [`${CORE}/input/a.ts`, `${CORE}/render/z.ts`, 'core-stack'],
    [`${CORE}/store/a.ts`, `${CORE}/hooks/z.ts`, 'core-stack'],
    [`${SRC}/features/hint/a.ts`, `${CORE}/store/z.ts`],
    [`${SRC}/features/hint/b.ts`, `${SRC}/shared/z.ts`],
    [`${SRC}/features/hint/c.ts`, `${SRC}/element/z.ts`, 'features'],
    [`${SRC}/features/hint/d.ts`, `${SRC}/index.ts`, 'features'],
    [`${SRC}/features/saves/a.ts`, `${SRC}/features/records/z.ts`],
    [`${SRC}/features/records/a.ts`, `${SRC}/features/saves/z.ts`],
    [`${SRC}/shared/a.ts`, `${CORE}/dom/z.ts`],
    [`${SRC}/shared/b.ts`, `${SRC}/locales/z.ts`, 'shared'],
    ['packages/runtime/src/a.ts', `${RULES}/internal.ts`],
    ['packages/runtime/src/b.ts', 'node_modules/react/index.js', 'runtime'],
    ['apps/demo/a.ts', `${SRC}/engine.ts`],
    ['apps/demo/b.ts', `${SRC}/core.ts`, 'apps'],
    ['apps/bench/a.ts', `${RULES}/internal.ts`, 'apps'],
  ];
  let violations;

  beforeAll(async () => {
    const tree = mkdtempSync(join(tmpdir(), 'kostky-imports-'));
    const write = (path, text) => {
      mkdirSync(dirname(join(tree, path)), { recursive: true });
      writeFileSync(join(tree, path), text);
    };
    write('tsconfig.json', '{}');
    for (const [, to] of imports) write(to, '');
    for (const [from, to] of imports)
      write(from, `import '${'../'.repeat(from.split('/').length - 1)}${to}';`);
    const args = [
      '--config',
      join(ROOT, '.dependency-cruiser.js'),
      '--output-type',
      'json',
      'packages',
      'apps',
    ];
    ({ violations } = JSON.parse(
      await run(tool('dependency-cruiser', args), { cwd: tree, capture: true }),
    ).summary);
    return () => rmSync(tree, { recursive: true });
  });

  const brokenBy = (...paths) =>
    violations.filter(({ from }) => paths.includes(from)).map(({ rule }) => rule.name);

  it.each(imports.filter(([, , rule]) => rule !== 'file-circle'))(
    'judge %s importing %s',
    (from, _, rule) => {
      expect(brokenBy(from)).toEqual(rule ? [rule] : []);
    },
  );

  it('refuse a circle of files, and one of folders alone', () => {
    expect(brokenBy(`${RULES}/e.ts`, `${RULES}/f.ts`)).toContain('file-circle');
    expect(brokenBy(`${SRC}/features/saves`)).toContain('folder-circle');
  });
});

it.each([
  [`${RULES}/a.ts`, `export const a = Math.random();`, 'no-restricted-properties'],
  [`${ANALYSIS}/a.ts`, `export const a = Date.now();`, 'no-restricted-globals'],
  [`${CORE}/A.tsx`, `export function f() {}`, '@typescript-eslint/explicit-function-return-type'],
  [
    `${CORE}/A.tsx`,
    `export function A({ a }: { a: 1 }): void { if (a) useState(); }`,
    'react-hooks/rules-of-hooks',
  ],
])('ESLint refuses in %s: %s', async (filePath, code, rule) => {
  const [{ messages }] = await new ESLint({ cwd: ROOT }).lintText(code, { filePath });
  expect(messages.map(({ ruleId }) => ruleId)).toEqual([rule]);
});
