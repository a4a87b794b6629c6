// @ts-check
// Builds the library for an install from a git URL: in `prepare` under npm, and in `prepack` under pnpm, whose every
// install calls `prepare`.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, run, tool } from './commands.js';
import { setUp } from './set-up.js';

const library = join(ROOT, 'packages/react');
const { npm_lifecycle_event: script, npm_config_user_agent: agent } = process.env;

if (script === 'prepack' || (agent?.startsWith('npm/') && !existsSync(join(library, 'dist')))) {
  await setUp('--ignore-scripts', '--filter', './packages/*');
  await run(tool('tsdown', []), { cwd: library });
}
