// @ts-check
import assert from 'node:assert/strict';
import { afterFrame, beginGame, openTab, readCounters, withBrowser } from '../browser.js';
import { rounded } from '../samples.js';

/** @typedef {import('../browser.js').Tab} Tab */

const HOUR_MS = 3_600_000;
const MOUNTS = 200;
/** Compiled code comes and goes by about this much. A leak of 16 bytes a piece, or 500 a mount, is more. */
const FLAT_KB = 100;

/** @type {(tab: Tab) => Promise<{ kB: number, nodes: number }>} */
async function weigh(tab) {
  await afterFrame(tab);
  // The first collection only lets go of what the second frees in the DOM.
  for (let pass = 0; pass < 2; pass++) await tab.devtools.send('HeapProfiler.collectGarbage');
  const counters = await readCounters(tab);
  return { kB: counters('JSHeapUsedSize') / 1000, nodes: counters('Nodes', 'JSEventListeners') };
}

/** @type {(tab: Tab) => Promise<{ kB: number, replayKB: number }>} */
async function growthInAnHour(tab) {
  /** @type {(ms: number) => Promise<number>} */
  const playUntil = (ms) => tab.page.evaluate((ms) => window.playUntil(ms), ms);
  await beginGame(tab, { gravity: true });
  /** @type {(ms: number) => Promise<{ kB: number, replayKB: number }>} */
  async function weighAt(ms) {
    const replayKB = (await playUntil(ms)) / 1000;
    await tab.page.keyboard.press('p');
    const { kB } = await weigh(tab);
    await tab.page.keyboard.press('p');
    return { kB, replayKB };
  }
  // By then the compiler has done its work.
  const before = await weighAt(HOUR_MS / 2);
  const after = await weighAt(HOUR_MS * 1.5);
  return { kB: after.kB - before.kB, replayKB: after.replayKB - before.replayKB };
}

/** @type {(tab: Tab) => Promise<{ kB: number, nodes: number }>} */
async function growthInMounts(tab) {
  async function mountMany() {
    const played = await tab.page.evaluate(async (mounts) => {
      let played = 0;
      for (let mount = 0; mount < mounts; mount++) {
        window.subject.mount({ gravity: true });
        window.subject.start();
        await window.afterFrame();
        if (window.subject.status() === 'playing') played++;
        window.unmount();
      }
      return played;
    }, MOUNTS);
    assert.equal(played, MOUNTS, `Not every game of ${tab.name} started.`);
    return weigh(tab);
  }
  const before = await mountMany();
  const after = await mountMany();
  return { kB: after.kB - before.kB, nodes: after.nodes - before.nodes };
}

/** @type {import('../report.js').Benchmark} */
export const measure = () =>
  withBrowser(async (browser) => {
    const hour = await growthInAnHour(await openTab(browser, 'kostky'));
    const [kostky, peer] = await Promise.all([
      openTab(browser, 'kostky').then(growthInMounts),
      openTab(browser, 'peer').then(growthInMounts),
    ]);
    return [
      {
        figure: 'Heap growth in an hour of play, kB',
        kostky: `${rounded(hour.kB)} (replay ${rounded(hour.replayKB)})`,
        target: `≤ replay + ${FLAT_KB}`,
        met: hour.kB <= hour.replayKB + FLAT_KB,
      },
      {
        figure: `Heap growth in ${MOUNTS} mounts, kB; nodes and listeners`,
        kostky: `${rounded(kostky.kB)}; ${kostky.nodes}`,
        peer: `${rounded(peer.kB)}; ${peer.nodes}`,
        target: `≤ ${FLAT_KB}; 0`,
        met: kostky.kB <= FLAT_KB && kostky.nodes <= 0,
      },
    ];
  });
