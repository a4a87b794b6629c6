// @ts-check
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { openTab, withBrowser } from '../browser.js';
import { rounded } from '../samples.js';
import { KEYS, placePiece } from '../workloads.js';

const LIMIT_MS = 8;
const WARM_UP_MS = 3000;
const TRACE_MS = 15_000;

const SCENES = /** @type {const} */ ({
  match: 'against the bot of strength 10',
  hint: 'with Hint in versus',
  autoplay: 'with Autoplay in versus',
});

/**
 * @typedef {{ name: string, pid: number, tid: number, tdur?: number }} TraceEvent
 * @typedef {import('playwright-core').Page} Page
 */

/**
 * Places a piece about once a second, and begins anew after a top-out.
 * @type {(page: Page, ms: number) => Promise<void>}
 */
async function playFor(page, ms) {
  const endsAt = Date.now() + ms;
  for (let piece = 0; Date.now() < endsAt; piece++) {
    await page.keyboard.press('Enter');
    for (const move of placePiece(piece % 2, ((piece * 3) % 9) - 4)) {
      await sleep(200);
      await page.keyboard.press(KEYS[move]);
    }
  }
}

/**
 * The CPU time of each task of the thread that ran the page's timers, and of those timers alone, longest first.
 * @type {(trace: Buffer) => { tasks: number[], timers: number[] }}
 */
function readTrace(trace) {
  /** @type {TraceEvent[]} */
  const events = JSON.parse(trace.toString()).traceEvents;
  const main = events.find(({ name }) => name === 'TimerFire');
  assert(main, 'The trace has no timers.');
  /** @type {(wanted: string) => number[]} */
  const timesOf = (wanted) =>
    events
      .filter(({ name, pid, tid }) => name === wanted && pid === main.pid && tid === main.tid)
      .map(({ tdur = 0 }) => tdur / 1000)
      .sort((a, b) => b - a);
  return { tasks: timesOf('RunTask'), timers: timesOf('TimerFire') };
}

/** @type {(browser: import('../browser.js').Browser, scene: keyof typeof SCENES) => Promise<import('../report.js').Row>} */
async function measureScene(browser, scene) {
  const { page } = await openTab(browser, 'versus');
  await page.evaluate((name) => window.showScene(name), scene);
  if (scene !== 'autoplay') await page.getByRole('button', { name: 'Start', exact: true }).click();
  if (scene === 'hint') await page.keyboard.press('h');
  /** @type {(ms: number) => Promise<void>} */
  const run = (ms) => (scene === 'autoplay' ? sleep(ms) : playFor(page, ms));

  await run(WARM_UP_MS);
  await browser.startTracing(page, {
    categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline'],
  });
  await run(TRACE_MS);
  const { tasks, timers } = readTrace(await browser.stopTracing());
  await page.close();
  assert(timers.filter((ms) => ms > 1).length > 20, `The bot hardly thought ${SCENES[scene]}.`);

  const over = tasks.filter((ms) => ms > LIMIT_MS).length;
  return {
    figure: `Longest task ${SCENES[scene]}, ms`,
    kostky: `${rounded(tasks[0] ?? NaN)}; of timers ${rounded(timers[0] ?? NaN)}; ${over} of ${rounded(tasks.length)} over`,
    target: `≤ ${LIMIT_MS}`,
    met: !over,
  };
}

/** @type {import('../report.js').Benchmark} */
export const measure = () =>
  withBrowser(async (browser) => {
    const rows = [];
    for (const scene of /** @type {(keyof typeof SCENES)[]} */ (Object.keys(SCENES))) {
      rows.push(await measureScene(browser, scene));
    }
    return rows;
  });
