// @ts-check
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import process from 'node:process';
import { setTimeout as sleep } from 'node:timers/promises';
import { ROOT } from '../../../../packages/tooling/scripts/commands.js';
import { startServerProcess } from '../../../../packages/tooling/scripts/services.js';
import { SEED } from './script.js';

/** @typedef {{ heapUsed: number, rss: number, cpuMs: number, cpuMsAfter: number }} Usage */

/** Reading the usage collects garbage, which holds the relays up. */
export const SETTLE_MS = 1000;

/**
 * Runs the built server, or the `bin.js` of another release, in a process of its own.
 * @template Value
 * @param {{ config: object, bin?: string }} setup
 * @param {(url: string, readUsage: () => Promise<Usage>) => Promise<Value>} work
 * @returns {Promise<Value>}
 */
export async function withRooms({ config, bin = join(ROOT, 'packages/server/dist/bin.js') }, work) {
  const folder = mkdtempSync(join(tmpdir(), 'kostky-rooms-'));
  const file = join(folder, 'config.json');
  writeFileSync(file, JSON.stringify({ data: folder, ...config }));
  const server = await startServerProcess(bin, ['--config', file], {
    NODE_OPTIONS: `--import=${new URL('preload.js', import.meta.url)}`,
    MATCH_SEED: `${SEED}`,
  });

  /** @returns {Promise<Usage>} */
  async function readUsage() {
    const from = server.output().length;
    process.kill(server.pid, 'SIGUSR2');
    for (let tries = 0; tries < 1000; tries++) {
      await sleep(10);
      const [, json] = /usage (.*)\n/.exec(server.output().slice(from)) ?? [];
      if (json) return JSON.parse(json);
    }
    throw new Error(`The server does not answer:\n${server.output()}`);
  }

  try {
    return await work(server.url, readUsage);
  } finally {
    await server.stop();
    rmSync(folder, { recursive: true, force: true });
  }
}
