// @ts-check
// `run.js vite apps/demo` installs the tools, then starts the one named, so that Node and npm are enough.
import { run, tool, turbo } from './commands.js';
import { setUp } from './set-up.js';

const [name = '', ...args] = process.argv.slice(2);
try {
  await setUp();
  await run(name === 'turbo' ? turbo(...args) : tool(name, args));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
