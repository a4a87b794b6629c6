import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'esbuild';
import { onTestFinished, vi } from 'vitest';
import { freePort, startServerProcess } from '../../../tooling/scripts/services.js';
import { buildOwnerPage } from '../../build-pages.js';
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
    entryPoints: ['src/bin.ts', 'src/leaderboard/check-worker.ts', 'src/storage/sqlite/sqlite-worker.js'].map(
      (file) => join(PACKAGE, file),
    ),
    entryNames: '[name]',
    outdir,
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    external: Object.keys(manifest.dependencies),
  });
  await buildOwnerPage(outdir);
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

/** Like `spawnServer`, for a test that chooses the working directory or where the log goes. */
export async function startCommand(
  args: string[],
  { cwd, stdout = 'ignore' }: { cwd?: string; stdout?: number | 'pipe' | 'ignore' },
) {
  const port = await freePort();
  const child = spawn(process.execPath, [await commandFile(), '--port', `${port}`, ...args], {
    cwd,
    env: { ...process.env, DATABASE_URL: '', REDIS_URL: '' },
    stdio: ['ignore', stdout, 'inherit'],
  });
  const exited = once(child, 'exit');
  const stop = async (signal?: NodeJS.Signals): Promise<number | null> => (
    child.kill(signal),
    (await exited)[0]
  );
  onTestFinished(async () => void (await stop('SIGKILL')));
  const url = `http://127.0.0.1:${port}`;
  await vi.waitFor(() => fetch(`${url}/healthz`), { timeout: 30_000 });
  return { url, stop };
}
