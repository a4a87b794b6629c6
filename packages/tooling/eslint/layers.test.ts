import { ESLint } from 'eslint';
import { expect, it } from 'vitest';
import { ROOT } from '../scripts/commands.js';

const eslint = new ESLint({ cwd: ROOT });
const broken = async (filePath, code) =>
  (await eslint.lintText(code, { filePath }))[0].messages.map((message) => message.ruleId);

const ENGINE = 'packages/rules/src/replay/a.ts';
const CORE = 'packages/react/src/components/A.tsx';
const ADDON = 'packages/react/src/addons/hint/A.tsx';
const DEMO = 'apps/demo/src/a.ts';
const BENCH = 'apps/bench/src/a.js';

it.each([
  [ENGINE, `import 'react';`],
  [ENGINE, `import 'node:fs';`],
  [ENGINE, `export * from '../../../react/src/core.ts';`],
  [ENGINE, `export type A = import('react').FC;`],
  [CORE, `import '../addons/hint/Hint.tsx';`],
  [CORE, `import '../addons';`],
  [CORE, `void import('../addons/index.ts');`],
  [CORE, `import '../index.ts';`],
  [CORE, `import 'kostky';`],
  ['packages/react/src/core.ts', `export { Hint } from './addons/index.ts';`],
  [ADDON, `import '../../store/store.ts';`],
  [ADDON, `import '@kostky/rules/internal';`],
  [ADDON, `import 'zustand';`],
  [DEMO, `import '../../../packages/react/src/core.ts';`],
  [DEMO, `import '@kostky/engine';`],
  [DEMO, `import 'kostky/dist/core.js';`],
  [BENCH, `import '@kostky/rules/internal';`],
  [BENCH, `import '../../../packages/rules/src/index.ts';`],
])('refuses in %s: %s', async (file, code) => {
  expect(await broken(file, code)).toEqual(['kostky/layers']);
});

it.each([
  [ENGINE, `import '../rules.ts';`],
  [CORE, `import '@kostky/rules/internal'; import '../store/store.ts'; import 'zustand';`],
  ['packages/react/src/index.ts', `export * from './addons/index.ts';`],
  [ADDON, `import '../../core.ts'; import '../../engine.ts'; import '../words.ts'; import 'valibot';`],
  ['packages/react/src/components/A.test.tsx', `import '../index.ts'; export function f() {}`],
  [DEMO, `import 'kostky'; import 'kostky/engine'; import 'kostky/styles.css';`],
])('allows in %s: %s', async (file, code) => {
  expect(await broken(file, code)).toEqual([]);
});

it.each([
  [ENGINE, `export const a = Math.random();`, 'no-restricted-properties'],
  [ENGINE, `export const a = Date.now();`, 'no-restricted-globals'],
  [CORE, `export function f() {}`, '@typescript-eslint/explicit-function-return-type'],
  [CORE, `export function A({ a }: { a: 1 }): void { if (a) useState(); }`, 'react-hooks/rules-of-hooks'],
])('refuses in %s: %s', async (file, code, rule) => {
  expect(await broken(file, code)).toEqual([rule]);
});
