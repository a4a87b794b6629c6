// @ts-check
// `npm start` builds the demo and the server, then runs one behind the other. Its arguments go to the server.
import { node, run, turbo } from './commands.js';
import { setUp } from './set-up.js';

try {
  await setUp();
  await run(
    turbo('run', 'build', '--filter=@kostky/demo', '--filter=@kostky/server', '--output-logs=errors-only'),
  );
  await run(node('packages/server/dist/bin.js', '--static', 'apps/demo/dist', ...process.argv.slice(2)));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
