import { once } from 'node:events';
import { cpSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { ROOT, run, start, tool } from '../../../packages/tooling/scripts/commands.js';
import { pack } from '../../../packages/tooling/scripts/pack.js';
import { serveFolder } from './serve.js';

/** Installing and building on a slow machine with an empty cache. */
export const HOST_TIMEOUT = 420_000;

/** Somebody's site: folders of `hosts/` copied outside the checkout, where nothing of the workspace can be found. */
export function createHost(...templates: string[]) {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'kostky-host-')));
  const folder = join(scratch, 'site');
  for (const name of templates) cpSync(join(ROOT, 'apps/e2e/hosts', name), folder, { recursive: true });
  // pnpm sets both for the scripts that it runs, and with the second npm would pass for pnpm.
  const pnpm = { NODE_PATH: undefined, npm_config_user_agent: undefined };
  const env: Record<string, string | undefined> = { ...pnpm, DATABASE_URL: undefined, REDIS_URL: undefined };
  const options = { cwd: folder, capture: true, env };
  const servers: (() => Promise<unknown>)[] = [];

  return {
    scratch,
    folder,
    /** The environment of the commands that run from now on. */
    env,

    /** Installs the site's locked dependencies and Kostky, by default from a tarball of the last build. */
    async install(...kostky: string[]) {
      const source = kostky.length ? kostky : [(await pack('packages/react', scratch)).tarball];
      await run(['npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', ...source], options);
    },

    run: (name: string, ...args: string[]) => run(tool(name, args, folder), options),

    /** Starts one of the site's own servers, and gives the address that it prints. */
    start(name: string, ...args: string[]) {
      const server = start(tool(name, args, folder), options);
      const closed = once(server, 'exit');
      servers.push(() => (server.kill(), closed));
      return new Promise<string>((resolve, reject) => {
        let output = '';
        const read = (chunk: Buffer) => {
          output += chunk;
          const url = /(http:\/\/127\.0\.0\.1:\d+)\D/.exec(stripVTControlCharacters(output))?.[1];
          if (url) resolve(`${url}/`);
        };
        server.stdout?.on('data', read);
        server.stderr?.on('data', read);
        closed.then(() => reject(new Error(`${name} stopped:\n${output}`)), reject);
      });
    },

    async serve(output: string) {
      const site = await serveFolder(join(folder, output));
      servers.push(site.close);
      return site.url;
    },

    async remove() {
      await Promise.all(servers.map((stop) => stop()));
      rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
