// @ts-check
// The root's npm scripts. Each installs what it needs first, so that Node and npm are enough.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { node, pnpm, ROOT, run, tool } from './commands.js';
import { setUp } from './set-up.js';

const [name = '', ...args] = process.argv.slice(2);

/** @type {(path: string) => Promise<unknown>} */
const script = (path) => run(node(path, ...args));
const buildLibrary = () => run(tool('tsdown', []), { cwd: join(ROOT, 'packages/react') });
const buildAll = () => run(pnpm('exec', 'turbo', 'run', 'build'));

/** @type {Record<string, (() => Promise<unknown>)[]>} */
const TASKS = {
  start: [setUp, () => run(tool('vite', args), { cwd: join(ROOT, 'apps/demo') })],
  build: [setUp, buildAll],
  storybook: [setUp, () => run(tool('storybook', ['dev', '--port', '6006', ...args]))],
  'build:storybook': [setUp, () => run(tool('storybook', ['build', '-o', 'storybook-static', ...args]))],
  bench: [setUp, buildLibrary, () => run(pnpm('--dir', 'apps/bench', 'run', 'bench', ...args))],
  screenshot: [setUp, buildAll, () => run(tool('@playwright/test', ['test', '-c', 'apps/e2e/screenshot']))],
  size: [setUp, buildLibrary, () => script('packages/tooling/scripts/print-sizes.js')],
  surface: [setUp, buildAll, () => script('packages/tooling/scripts/write-surface.js')],
  prepack: [() => setUp('--ignore-scripts', '--filter', './packages/*'), buildLibrary],
};

// An install from a git URL builds here under npm, and in `prepack` under pnpm, whose every install calls `prepare`.
const isNpm = process.env.npm_config_user_agent?.startsWith('npm/');
TASKS.prepare = isNpm && !existsSync(join(ROOT, 'packages/react/dist')) ? (TASKS.prepack ?? []) : [];

try {
  const steps = TASKS[name];
  if (!steps) throw new Error(`There is no task "${name}". Choose from: ${Object.keys(TASKS).join(', ')}.`);
  for (const step of steps) await step();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
