// @ts-check
import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import process from 'node:process';
import { setTimeout as sleep } from 'node:timers/promises';
import { onEachDatabase, storageBeside } from '../leaderboard.js';
import { createCrowd } from '../rooms/crowd.js';
import { writeScript } from '../rooms/script.js';
import { withRooms } from '../rooms/server.js';
import { rounded } from '../samples.js';

const MATCHES = 100;
/** The countdown, and time for the compiler. */
const WARM_UP_MS = 15_000;
const SAMPLE_MS = 10_000;
const SCRIPT_SECONDS = 50;

/** The `bin.js` in a built checkout of an earlier release, to measure beside this one. */
const release = process.env.KOSTKY_RELEASE_SERVER;

/**
 * That release's own pages, since it speaks another protocol. The copy finds this folder's packages.
 * @type {(bin: string) => Promise<(url: string) => ReturnType<typeof createCrowd>>}
 */
async function crowdOfRelease(bin) {
  const copy = new URL('../../node_modules/.cache/release-rooms/', import.meta.url);
  cpSync(join(bin, '../../../../apps/bench/src/rooms'), copy, { recursive: true });
  const [crowd, script] = await Promise.all(
    ['crowd.js', 'script.js'].map((file) => import(`${copy}${file}`)),
  );
  const messages = script.writeScript(SCRIPT_SECONDS);
  return (url) => crowd.createCrowd(url, messages);
}

/** @type {(setup: Parameters<typeof withRooms>[0], crowdAt: (url: string) => ReturnType<typeof createCrowd>) => Promise<number>} */
const msPerMatch = (setup, crowdAt) =>
  withRooms(setup, async (url, readUsage) => {
    const crowd = crowdAt(url);
    try {
      for (let count = 0; count < MATCHES; count += 5)
        await Promise.all(Array.from({ length: 5 }, crowd.addMatch));
      await sleep(WARM_UP_MS);
      const before = await readUsage();
      const beganAt = performance.now();
      await sleep(SAMPLE_MS);
      const seconds = (performance.now() - beganAt) / 1000;
      const after = await readUsage();
      assert(!crowd.upset, `The matches did not run as scripted: ${crowd.upset}.`);
      return (after.cpuMs - before.cpuMsAfter) / seconds / MATCHES;
    } finally {
      crowd.close();
    }
  });

/** @type {import('../report.js').Benchmark} */
export async function measure() {
  const script = writeScript(SCRIPT_SECONDS);
  const earlierCrowd = release && (await crowdOfRelease(release));
  const online = { roomsPerMinute: 1e6 };
  const limits = { requestsPerMinute: 1e6 };

  return onEachDatabase(async (title, storage) => {
    const { databaseUrl } = await storageBeside(storage, 'released');
    // The two run at the same time, so that they meet the same machine.
    const [own, earlier] = await Promise.all([
      msPerMatch(
        { config: { databaseUrl: storage.databaseUrl, online, limits: { ...limits, cpuPercent: 100 } } },
        (url) => createCrowd(url, script),
      ),
      earlierCrowd && msPerMatch({ config: { databaseUrl, online, limits }, bin: release }, earlierCrowd),
    ]);
    const figure = `${title}: CPU for a duel, ms a second`;
    if (!earlier) return [{ figure, kostky: rounded(own) }];
    return [
      {
        figure: `${figure}; times the last release's`,
        kostky: `${rounded(own)}; ${rounded(own / earlier)}`,
        target: '≤ 0.5',
        met: own / earlier <= 0.5,
      },
    ];
  });
}
