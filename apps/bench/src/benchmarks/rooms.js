// @ts-check
import { setTimeout as sleep } from 'node:timers/promises';
import { createCrowd } from '../rooms/crowd.js';
import { writeScript } from '../rooms/script.js';
import { SETTLE_MS, withRooms } from '../rooms/server.js';
import { exact, median, quantile, rounded } from '../samples.js';

const LEVELS = [50, 250, 500, 750, 1000];
const TARGET = 500;
const AT_ONCE = 10;
const RELAY_MS = 50;
const COUNTDOWN_MS = 3000;
const SAMPLE_MS = 8000;
const SCRIPT_SECONDS = 100;

/** @type {import('../report.js').Benchmark} */
export async function measure() {
  const script = writeScript(SCRIPT_SECONDS);
  const online = { maxRooms: 1e6, roomsPerAddress: 1e6, roomsPerMinute: 1e6 };
  const limits = { requestsPerMinute: 1e6, cpuPercent: 100 };
  /** @type {(import('../rooms/server.js').Usage & Record<'matches' | 'slowMs' | 'usualMs' | 'cpuShare' | 'bytes', number> & { holds: boolean })[]} */
  const levels = [];

  await withRooms({ config: { limits, online } }, async (url, readUsage) => {
    const crowd = createCrowd(url, script);
    let matches = 0;
    for (const level of LEVELS) {
      for (; matches < level && !crowd.upset; matches += AT_ONCE) {
        await Promise.all(Array.from({ length: AT_ONCE }, crowd.addMatch));
      }
      await sleep(COUNTDOWN_MS);
      const before = await readUsage();
      const beganAt = performance.now();
      await sleep(SETTLE_MS);
      Object.assign(crowd, { relaysMs: [], bytesHeard: 0 });
      await sleep(SAMPLE_MS);
      const relaysMs = crowd.relaysMs.slice();
      const bytes = crowd.bytesHeard / (SAMPLE_MS / 1000) / matches;
      const seconds = (performance.now() - beganAt) / 1000;
      const usage = await readUsage();
      const cpuShare = (usage.cpuMs - before.cpuMsAfter) / 1000 / seconds;
      const slowMs = quantile(relaysMs, 0.99);
      const holds = !crowd.upset && slowMs < RELAY_MS;
      levels.push({ ...usage, matches, holds, slowMs, usualMs: median(relaysMs), cpuShare, bytes });
      console.error(`${matches} matches: 99 % in ${rounded(slowMs)} ms ${crowd.upset}`);
      if (!holds) break;
    }
    crowd.close();
  });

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
