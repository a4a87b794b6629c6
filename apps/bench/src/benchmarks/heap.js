// @ts-check
import assert from 'node:assert/strict';
import { afterFrame, beginGame, openTab, readCounters, withBrowser } from '../browser.js';
import { rounded } from '../samples.js';

/** @typedef {import('../browser.js').Tab} Tab */

const HOUR_MS = 3_600_000;
const MOUNTS = 200;
/** A leak of 4 bytes a piece, or 150 a mount, is more than this. */
const FLAT_KB = 30;
/** Compiled code and the browser's own caches keep growing while it warms up. */
const UNWEIGHED = ['code', 'native'];

/**
 * Weighs the JavaScript objects in a heap snapshot, and counts the DOM's nodes and listeners.
 * @type {(tab: Tab) => Promise<{ kB: number, nodes: number }>}
 */
async function weigh(tab) {
  await afterFrame(tab);
  let text = '';
  /** @type {(event: { chunk: string }) => void} */
  const append = ({ chunk }) => void (text += chunk);
  tab.devtools.on('HeapProfiler.addHeapSnapshotChunk', append);
  await tab.devtools.send('HeapProfiler.takeHeapSnapshot');
  tab.devtools.off('HeapProfiler.addHeapSnapshotChunk', append);

  const { snapshot, nodes } = JSON.parse(text);
  const {
    node_fields: fields,
    node_types: [types],
  } = snapshot.meta;
  let bytes = 0;
  for (let at = 0; at < nodes.length; at += fields.length) {
    if (!UNWEIGHED.includes(types[nodes[at + fields.indexOf('type')]]))
      bytes += nodes[at + fields.indexOf('self_size')];
  }
  return { kB: bytes / 1000, nodes: (await readCounters(tab))('Nodes', 'JSEventListeners') };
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
  // By then, all that is made once has been made.
  const before = await weighAt(HOUR_MS / 6);
  const after = await weighAt(HOUR_MS / 6 + HOUR_MS);
  return { kB: after.kB - before.kB, replayKB: after.replayKB - before.replayKB };
}

/** @type {(tab: Tab) => Promise<{ kB: number, nodes: number }>} */
async function growthInMounts(tab) {
  /** @type {(mounts: number) => Promise<{ kB: number, nodes: number }>} */
  async function mountMany(mounts) {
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
    }, mounts);
    assert.equal(played, mounts, `Not every game of ${tab.name} started.`);
    return weigh(tab);
  }
  const before = await mountMany(MOUNTS / 4);
  const after = await mountMany(MOUNTS);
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
