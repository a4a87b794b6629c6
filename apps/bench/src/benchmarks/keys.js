// @ts-check
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterFrame, beginGame, openTab, readCounters, withBrowser } from '../browser.js';
import { interleave, median, ratios, spread } from '../samples.js';
import { KEYS, placePiece, shiftsAndTurns } from '../workloads.js';

/**
 * @typedef {import('../browser.js').Tab} Tab
 * @typedef {{ name: string, moves: import('../workloads.js').CommonMove[], gapMs: number }} Workload
 * @typedef {{ mainThread: number, browser: number }} Cost milliseconds of CPU time for each key
 */

const ROUNDS = 5;
/** A finger stays down for over a frame, so a release that paints again is charged for it. */
const HOLD_MS = 20;
/** @type {Workload[]} */
const WORKLOADS = [
  { name: 'shift or turn', moves: shiftsAndTurns(36), gapMs: 20 },
  // Slow enough for every lock to get its whole animation, which quicker play would skip.
  {
    name: 'key of play',
    moves: [-3, 3, -2, 2, -3].flatMap((dx) => placePiece(5 - Math.abs(dx), dx)),
    gapMs: 45,
  },
];

function countKeysAndFrames() {
  const counts = (window.counts = { keys: 0, frames: 0 });
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) => (counts.frames++, request(callback));
  addEventListener('keydown', (event) => (counts.keys += Number(event.isTrusted)), true);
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
async function pressKeys(tab, { moves, gapMs }, browserSeconds) {
  const { page, name } = tab;
  await beginGame(tab, { gravity: true });
  await page.evaluate(() => Object.assign(window.counts, { keys: 0, frames: 0 }));
  await sleep(100);

  const browserBefore = await browserSeconds();
  const before = await readCounters(tab);
  for (const move of moves) {
    await page.keyboard.press(KEYS[move], { delay: HOLD_MS });
    await sleep(gapMs);
  }
  await sleep(150);
  const after = await readCounters(tab);
  const browserAfter = await browserSeconds();

  const { keys, frames } = await page.evaluate(() => window.counts);
  assert.equal(keys, moves.length, `${name} did not get every key.`);
  if (name !== 'empty') {
    const drops = moves.filter((move) => move === 'hardDrop').length;
    assert.equal(await page.evaluate(() => window.subject.pieces()), drops, `${name} missed a drop.`);
    // A canvas asks for each frame that it paints; a table has its styles worked out. Turning O paints nothing.
    const painted = name === 'peer' ? after('RecalcStyleCount') - before('RecalcStyleCount') : frames;
    assert(painted >= 0.6 * keys, `${name} painted ${painted} frames for ${keys} keys. Is the machine busy?`);
  }
  return {
    mainThread: (1000 * (after('ThreadTime') - before('ThreadTime'))) / keys,
    browser: (1000 * (browserAfter - browserBefore)) / keys,
  };
}

/** @type {(costs: Record<'kostky' | 'peer' | 'empty', Cost[]>, part: keyof Cost, figure: string) => import('../report.js').Row} */
function compare(costs, part, figure) {
  const floor = median(costs.empty.map((cost) => cost[part]));
  const kostky = costs.kostky.map((cost) => cost[part] - floor);
  const peer = costs.peer.map((cost) => cost[part] - floor);
  const ratio = ratios(kostky, peer);
  const verdict = part === 'mainThread' && { target: '≤ 0.5 ×', met: median(ratio) <= 0.5 };
  return { figure, kostky: spread(kostky), peer: spread(peer), ratio: spread(ratio), ...verdict };
}

/** @type {import('../report.js').Benchmark} */
export const measure = () =>
  withBrowser(async (browser) => {
    const tabs = {
      kostky: await openTab(browser, 'kostky', countKeysAndFrames),
      peer: await openTab(browser, 'peer', countKeysAndFrames),
      empty: await openTab(browser, 'empty', countKeysAndFrames),
    };
    await checkThatKeysShow(tabs.kostky);
    await checkThatKeysShow(tabs.peer);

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
      rows.push(
        compare(costs, 'mainThread', `Main-thread CPU for a ${workload.name}, ms`),
        compare(costs, 'browser', `Whole-browser CPU for a ${workload.name}, ms`),
      );
    }
    return rows;
  });
