// @ts-check
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { beginGame, openTab, readCounters, withBrowser } from '../browser.js';
import { rounded } from '../samples.js';

/** @typedef {import('../browser.js').Tab} Tab */

/** Longer than a step of gravity in either game. */
const WATCH_MS = 1200;
const WORK = ['ScriptDuration', 'RecalcStyleDuration', 'LayoutDuration'];

function trackWakeUps() {
  const wakeUps = (window.wakeUps = { pending: new Set(), run: 0 });
  /** @type {any} */
  const scope = window;
  for (const [start, cancel, kind] of /** @type {const} */ ([
    ['setTimeout', 'clearTimeout', 'timer'],
    ['setInterval', 'clearInterval', 'timer'],
    ['requestAnimationFrame', 'cancelAnimationFrame', 'frame'],
  ])) {
    const { [start]: realStart, [cancel]: realCancel } = scope;
    scope[cancel] = (/** @type {number} */ id) => (wakeUps.pending.delete(kind + id), realCancel(id));
    scope[start] = (/** @type {(time: number) => void} */ callback, /** @type {number} */ ms) => {
      const id = realStart((/** @type {number} */ time) => {
        if (start !== 'setInterval') wakeUps.pending.delete(kind + id);
        wakeUps.run++;
        callback(time);
      }, ms);
      wakeUps.pending.add(kind + id);
      return id;
    };
  }
}

/** @type {(tab: Tab) => Promise<string>} */
const statusOf = ({ page }) => page.evaluate(() => window.subject.status());

/** @type {Record<string, (tab: Tab) => Promise<unknown>>} */
const ENTER = {
  ready: ({ page }) => page.evaluate(() => window.subject.mount({ gravity: true })),
  paused: ({ page }) => page.keyboard.press('p'),
  async over(tab) {
    for (let drops = 0; drops < 40 && (await statusOf(tab)) === 'playing'; drops++) {
      await tab.page.keyboard.press('Space');
    }
  },
  // Only the page is told. In a tab that is really hidden, Chromium's throttling would cover for the game.
  hidden: ({ page }) =>
    page.evaluate(() => {
      Object.defineProperties(document, { hidden: { value: true }, visibilityState: { value: 'hidden' } });
      document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
    }),
};

/** @type {(tab: Tab, state: string) => Promise<{ wakeUps: number, cpuMs: number }>} */
async function watch(tab, state) {
  await beginGame(tab, { gravity: true });
  await ENTER[state]?.(tab);
  if (state !== 'hidden') assert.equal(await statusOf(tab), state, `${tab.name} is not ${state}.`);
  await sleep(500);
  await tab.page.evaluate(() => (window.wakeUps.run = 0));
  const before = await readCounters(tab);
  await sleep(WATCH_MS);
  const after = await readCounters(tab);
  const wakeUps = await tab.page.evaluate(() => {
    const animations = document.getAnimations().filter(({ playState }) => playState === 'running');
    return window.wakeUps.run + window.wakeUps.pending.size + animations.length;
  });
  return { wakeUps, cpuMs: 1000 * (after(...WORK) - before(...WORK)) };
}

/** @type {(seen: { wakeUps: number, cpuMs: number }) => string} */
const describe = ({ wakeUps, cpuMs }) => `${wakeUps}; ${rounded(cpuMs)} ms`;

/** @type {import('../report.js').Benchmark} */
export const measure = () =>
  withBrowser(async (browser) => {
    const ours = await openTab(browser, 'kostky', trackWakeUps);
    const theirs = await openTab(browser, 'peer', trackWakeUps);
    for (const playing of await Promise.all([watch(ours, 'playing'), watch(theirs, 'playing')])) {
      assert(playing.wakeUps > 0 && playing.cpuMs > 0, 'The probes saw nothing of a game in play.');
    }

    const rows = [];
    for (const state of Object.keys(ENTER)) {
      // react-tetris is never ready: it plays as soon as it mounts.
      const [kostky, peer] = await Promise.all([
        watch(ours, state),
        state !== 'ready' && watch(theirs, state),
      ]);
      rows.push({
        figure: `Timers and frames; CPU, when ${state}`,
        kostky: describe(kostky),
        peer: peer ? describe(peer) : '',
        target: 'none',
        met: kostky.wakeUps === 0 && kostky.cpuMs === 0,
      });
    }
    return rows;
  });
