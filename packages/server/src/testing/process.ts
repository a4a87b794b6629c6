import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'esbuild';
import { onTestFinished } from 'vitest';
import { startServerProcess } from '../../../tooling/scripts/services.js';
import manifest from '../../package.json';
import type { ServerConfig } from '../config.ts';

export { lacks } from '../../../tooling/scripts/programs.js';
export { freePort, startPostgres, startRedis } from '../../../tooling/scripts/services.js';

const PACKAGE = join(import.meta.dirname, '../..');

/** A folder that lasts as long as the test. */
export function tempFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'kostky-server-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

async function bundle(): Promise<string> {
  // Inside the package, where its dependencies can be found.
  const outdir = join(PACKAGE, 'node_modules/.cache', `worker-${process.env.VITEST_POOL_ID}`);
  mkdirSync(outdir, { recursive: true });
  writeFileSync(join(outdir, 'package.json'), '{ "type": "module" }');
  await build({
    entryPoints: ['src/bin.ts', 'src/leaderboard/check-worker.ts'].map((file) => join(PACKAGE, file)),
    entryNames: '[name]',
    outdir,
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    external: Object.keys(manifest.dependencies),
  });
  return join(outdir, 'bin.js');
}

let bundled: Promise<string> | undefined;

/** The file of `kostky-server`, made from the source as it is now. */
export const commandFile = (): Promise<string> => (bundled ??= bundle());

/** Runs `kostky-server` in a process of its own until the test ends. */
export async function spawnServer(config: ServerConfig = {}) {
  const folder = tempFolder();
  const file = join(folder, 'config.json');
  writeFileSync(file, JSON.stringify({ data: folder, ...config }));
  const args = ['--config', file, '--port', `${config.port ?? 0}`];
  const server = await startServerProcess(await commandFile(), args);
  onTestFinished(async () => void (await server.stop('SIGKILL')));
  return server;
}
