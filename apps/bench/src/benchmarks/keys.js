// @ts-check
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterFrame, beginGame, openTab, readCounters, withBrowser } from '../browser.js';
import { interleave, median, ratios, spread } from '../samples.js';
import { KEYS, placePiece, shiftsAndTurns } from '../workloads.js';

/**
 * @typedef {import('../browser.js').Tab} Tab
 * @typedef {{ name: string, moves: import('../workloads.js').CommonMove[], target: number }} Workload
 * @typedef {{ mainThread: number, browser: number }} Cost milliseconds of CPU time for each key
 */

const ROUNDS = 7;
/** A finger stays down for over a frame, so a release that paints again is charged for it. */
const DOWN_MS = 20;
const KEY_EVERY_MS = 50;
/** @type {Workload[]} */
const WORKLOADS = [
  { name: 'shift or turn', moves: shiftsAndTurns(48), target: 0.65 },
  {
    name: 'key of play',
    moves: [-3, 3, -1, 1, -3, 3, -1, 1].flatMap((dx) => placePiece(4 - Math.abs(dx), dx)),
    target: 0.85,
  },
];

function countKeys() {
  window.keys = 0;
  addEventListener('keydown', (event) => (window.keys += Number(event.isTrusted)), true);
}

/** @type {(tab: Tab) => Promise<void>} */
async function checkThatKeysShow(tab) {
  await beginGame(tab, { gravity: false });
  let before = await tab.page.screenshot();
  for (const key of Object.values(KEYS)) {
    await tab.page.keyboard.press(key);
    await afterFrame(tab);
    const after = await tab.page.screenshot();
    assert(!after.equals(before), `${key} changed no pixel in ${tab.name}.`);
    before = after;
  }
}

/** @type {(tab: Tab, workload: Workload, browserSeconds: () => Promise<number>) => Promise<Cost>} */
async function pressKeys(tab, { moves }, browserSeconds) {
  const { page, name } = tab;
  await beginGame(tab, { gravity: true });
  await page.evaluate(() => (window.keys = 0));
  await sleep(100);

  const browserBefore = await browserSeconds();
  const before = await readCounters(tab);
  const startedAt = performance.now();
  for (const [index, move] of moves.entries()) {
    await page.keyboard.press(KEYS[move], { delay: DOWN_MS });
    await sleep(Math.max(0, startedAt + (index + 1) * KEY_EVERY_MS - performance.now()));
  }
  await sleep(150);
  const after = await readCounters(tab);
  const browserAfter = await browserSeconds();

  const keys = await page.evaluate(() => window.keys);
  assert.equal(keys, moves.length, `${name} did not get every key.`);
  if (name !== 'empty') {
    const drops = moves.filter((move) => move === 'hardDrop').length;
    assert.equal(await page.evaluate(() => window.subject.pieces()), drops, `${name} missed a drop.`);
    // Both games show a key through a change of style, but a turn of Kostky's through a canvas alone.
    const painted = after('RecalcStyleCount') - before('RecalcStyleCount');
    assert(painted >= 0.5 * keys, `${name} painted ${painted} frames for ${keys} keys. Is the machine busy?`);
  }
  return {
    mainThread: (1000 * (after('ThreadTime') - before('ThreadTime'))) / keys,
    browser: (1000 * (browserAfter - browserBefore)) / keys,
  };
}

/** @type {(costs: Record<'kostky' | 'arena' | 'peer' | 'empty', Cost[]>, workload: Workload) => import('../report.js').Row[]} */
function compare(costs, { name, target }) {
  return /** @type {const} */ (['mainThread', 'browser']).flatMap((part) => {
    const floor = median(costs.empty.map((cost) => cost[part]));
    /** @type {(samples: Cost[]) => number[]} */
    const aboveFloor = (samples) => samples.map((cost) => cost[part] - floor);
    const peer = aboveFloor(costs.peer);
    return Object.entries({ full: costs.kostky, arena: costs.arena }).map(([layout, samples]) => {
      const ratio = ratios(aboveFloor(samples), peer);
      return {
        figure: `${part === 'browser' ? 'Whole-browser' : 'Main-thread'} CPU for a ${name}, ${layout}, ms`,
        kostky: spread(aboveFloor(samples)),
        peer: spread(peer),
        ratio: spread(ratio),
        ...(part === 'mainThread' && { target: `≤ ${target} ×`, met: median(ratio) <= target }),
      };
    });
  });
}

/** @type {import('../report.js').Benchmark} */
export const measure = () =>
  withBrowser(async (browser) => {
    const tabs = {
      kostky: await openTab(browser, 'kostky', countKeys),
      arena: await openTab(browser, 'arena', countKeys),
      peer: await openTab(browser, 'peer', countKeys),
      empty: await openTab(browser, 'empty', countKeys),
    };
    for (const tab of [tabs.kostky, tabs.arena, tabs.peer]) await checkThatKeysShow(tab);

    const system = await browser.newBrowserCDPSession();
    async function browserSeconds() {
      const { processInfo } = await system.send('SystemInfo.getProcessInfo');
      return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
    }

    const rows = [];
    for (const workload of WORKLOADS) {
      const costs = await interleave(ROUNDS, tabs, async (tab) => {
        const cost = await pressKeys(tab, workload, browserSeconds);
        // A game left running would be charged to the next tab.
        await tab.page.keyboard.press('p');
        return cost;
      });
      rows.push(...compare(costs, workload));
    }
    return rows;
  });
