// @ts-check
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import process from 'node:process';
import { setTimeout as sleep } from 'node:timers/promises';
import { ROOT } from '../../../../packages/tooling/scripts/commands.js';
import { startServerProcess } from '../../../../packages/tooling/scripts/services.js';
import { createCrowd } from '../rooms/crowd.js';
import { SEED, writeScript } from '../rooms/script.js';
import { exact, median, quantile, rounded } from '../samples.js';

const LEVELS = [50, 250, 500, 750, 1000];
const TARGET = 500;
const AT_ONCE = 10;
const RELAY_MS = 50;
const COUNTDOWN_MS = 3000;
/** Reading the usage collects garbage, which holds the relays up. */
const SETTLE_MS = 1000;
const SAMPLE_MS = 8000;
const SCRIPT_SECONDS = 100;

/** @typedef {{ heapUsed: number, rss: number, cpuMs: number, cpuMsAfter: number }} Usage */

/** @type {(server: { pid: number, output: () => string }) => Promise<Usage>} */
async function usageOf({ pid, output }) {
  const from = output().length;
  process.kill(pid, 'SIGUSR2');
  for (let tries = 0; tries < 1000; tries++) {
    await sleep(10);
    const [, json] = /usage (.*)\n/.exec(output().slice(from)) ?? [];
    if (json) return JSON.parse(json);
  }
  throw new Error(`The server does not answer:\n${output()}`);
}

/** @type {import('../report.js').Benchmark} */
export async function measure() {
  const script = writeScript(SCRIPT_SECONDS);
  const folder = mkdtempSync(join(tmpdir(), 'kostky-rooms-'));
  const config = join(folder, 'config.json');
  const online = { maxRooms: 1e6, roomsPerAddress: 1e6, roomsPerMinute: 1e6 };
  const limits = { requestsPerMinute: 1e6, cpuPercent: 100 };
  writeFileSync(config, JSON.stringify({ data: folder, limits, online }));
  const server = await startServerProcess(join(ROOT, 'packages/server/dist/bin.js'), ['--config', config], {
    NODE_OPTIONS: `--import=${new URL('../rooms/preload.js', import.meta.url)}`,
    MATCH_SEED: `${SEED}`,
  });
  const crowd = createCrowd(server.url, script);
  const levels = [];

  try {
    let matches = 0;
    for (const level of LEVELS) {
      for (; matches < level && !crowd.upset; matches += AT_ONCE) {
        await Promise.all(Array.from({ length: AT_ONCE }, crowd.addMatch));
      }
      await sleep(COUNTDOWN_MS);
      const before = await usageOf(server);
      const beganAt = performance.now();
      await sleep(SETTLE_MS);
      Object.assign(crowd, { relaysMs: [], bytesHeard: 0 });
      await sleep(SAMPLE_MS);
      const relaysMs = crowd.relaysMs.slice();
      const bytes = crowd.bytesHeard / (SAMPLE_MS / 1000) / matches;
      const seconds = (performance.now() - beganAt) / 1000;
      const usage = await usageOf(server);
      const cpuShare = (usage.cpuMs - before.cpuMsAfter) / 1000 / seconds;
      const slowMs = quantile(relaysMs, 0.99);
      const holds = !crowd.upset && slowMs < RELAY_MS;
      levels.push({ ...usage, matches, holds, slowMs, usualMs: median(relaysMs), cpuShare, bytes });
      console.error(`${matches} matches: 99 % in ${rounded(slowMs)} ms ${crowd.upset}`);
      if (!holds) break;
    }
  } finally {
    crowd.close();
    await server.stop();
    rmSync(folder, { recursive: true, force: true });
  }

  const held = levels.findLast(({ holds }) => holds)?.matches ?? 0;
  const [least, aimed] = [levels[0], levels.findLast(({ matches }) => matches <= TARGET)];
  if (!least || !aimed || aimed === least)
    throw new Error('Even the fewest matches were too many. Is the machine busy?');
  /** @type {(name: 'heapUsed' | 'rss') => string} */
  const kilobytes = (name) => rounded((aimed[name] - least[name]) / (aimed.matches - least.matches) / 1000);
  return [
    {
      figure: `Matches in one process, with 99 % of relays under ${RELAY_MS} ms`,
      kostky: held === LEVELS.at(-1) ? `${exact(held)} or more` : exact(held),
      target: `≥ ${TARGET}`,
      met: held >= TARGET,
    },
    {
      figure: `Relay at ${aimed.matches} matches, ms: median; 99 %`,
      kostky: `${rounded(aimed.usualMs)}; ${rounded(aimed.slowMs)}`,
    },
    {
      figure: `The server's CPU at ${aimed.matches} matches, % of a core`,
      kostky: rounded(aimed.cpuShare * 100),
    },
    {
      figure: 'Memory for a match, kB: heap; resident',
      kostky: `${kilobytes('heapUsed')}; ${kilobytes('rss')}`,
    },
    { figure: 'Sent for a match, bytes a second', kostky: rounded(aimed.bytes) },
  ];
}
