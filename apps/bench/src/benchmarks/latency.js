// @ts-check
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { serveDemo } from '../../../e2e/testing/serve.js';
import { beginGame, openTab, withBrowser } from '../browser.js';
import { interleave, median, rounded, spread } from '../samples.js';
import { KEYS, placePiece, shiftsAndTurns } from '../workloads.js';

const FRAME_MS = 1000 / 60;

/** Counts frames from the next key until the board looks different. */
function countFrames() {
  const before = window.subject.picture();
  window.measured = new Promise((resolve) => {
    /** @type {(frames: number) => unknown} */
    const look = (frames) =>
      requestAnimationFrame(() => {
        if (window.subject.picture() !== before) resolve(frames);
        else if (frames < 30) look(frames + 1);
        else resolve(Infinity);
      });
    // The window hears a key last, so this looks after the game has had its turn in the frame.
    addEventListener('keydown', () => look(1), { once: true });
  });
}

/** Times the next key to the end of its frame. Reading the board is slow, so this is apart from the count. */
function timeFrame() {
  window.measured = new Promise((resolve) => {
    addEventListener('keydown', async (key) => resolve((await window.afterFrame()) - key.timeStamp), {
      once: true,
    });
  });
}

/** @type {(tab: import('../browser.js').Tab, probe: () => void, rate: number) => Promise<number[]>} */
async function probeKeys(tab, probe, rate) {
  await beginGame(tab, { gravity: false });
  await tab.devtools.send('Emulation.setCPUThrottlingRate', { rate });
  const samples = [];
  for (const move of shiftsAndTurns(6)) {
    await tab.page.evaluate(probe);
    // A player's key comes at any point between two frames.
    await sleep(17 + 17 * Math.random());
    await tab.page.keyboard.press(KEYS[move]);
    samples.push(await tab.page.evaluate(() => window.measured));
  }
  // Throttling keeps a core busy, which would slow the other tab.
  await tab.devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  assert(samples.every(Number.isFinite), `A key never showed in ${tab.name}.`);
  return samples;
}

/** Notes for each key the time to the end of its frame. */
function timeEveryKey() {
  window.latencies = [];
  addEventListener('keydown', ({ timeStamp }) =>
    requestAnimationFrame(() => {
      // A message comes straight after the frame, where a timer would wait behind the game's own.
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => window.latencies.push(performance.now() - timeStamp);
      port2.postMessage(0);
    }),
  );
}

/**
 * The demo's arcade, with every add-on, at its top speed.
 * @type {(browser: import('../browser.js').Browser) => Promise<import('../report.js').Row>}
 */
async function measureArcade(browser) {
  const site = await serveDemo();
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, serviceWorkers: 'block' });
  await page.addInitScript(timeEveryKey);
  await page.goto(`${site.url}arkada/?mode=endless&level=20`);
  await page.waitForSelector('.kostky');
  const devtools = await page.context().newCDPSession(page);
  const rounds = await interleave(5, { page }, async () => {
    await page.keyboard.press('r');
    await page.waitForSelector('[data-status=playing]');
    await page.evaluate(() => (window.latencies = []));
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: 6 });
    for (const move of [-3, 3, -1, 1].flatMap((dx) => placePiece(4 - Math.abs(dx), dx))) {
      await sleep(100 + 17 * Math.random());
      await page.keyboard.press(KEYS[move]);
    }
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
    assert.equal(await page.getAttribute('.kostky', 'data-status'), 'playing', 'The arcade game ended.');
    return page.evaluate(() => window.latencies);
  });
  await site.close();
  const times = rounds.page.flat();
  return {
    figure: 'Key to the end of its frame in the arcade at level 20, CPU slowed 6 ×, ms',
    kostky: spread(times),
    target: `≤ ${rounded(FRAME_MS)}`,
    met: median(times) <= FRAME_MS,
  };
}

/** @type {import('../report.js').Benchmark} */
export const measure = () =>
  withBrowser(async (browser) => {
    const tabs = { kostky: await openTab(browser, 'kostky'), peer: await openTab(browser, 'peer') };
    const rows = [];
    for (const rate of [1, 6]) {
      const frames = await interleave(2, tabs, (tab) => probeKeys(tab, countFrames, rate));
      const times = await interleave(3, tabs, (tab) => probeKeys(tab, timeFrame, rate));
      const worst = Math.max(...frames.kostky.flat());
      const slowed = rate > 1 ? `, CPU slowed ${rate} ×` : '';
      rows.push(
        {
          figure: `Key to pixels${slowed}, frames at worst`,
          kostky: `${worst}`,
          peer: `${Math.max(...frames.peer.flat())}`,
          target: '1',
          met: worst === 1,
        },
        {
          figure: `Key to the end of that frame${slowed}, ms`,
          kostky: spread(times.kostky.flat()),
          peer: spread(times.peer.flat()),
          ratio: rounded(median(times.kostky.flat()) / median(times.peer.flat())),
        },
      );
    }
    for (const { page } of Object.values(tabs)) await page.close();
    return [...rows, await measureArcade(browser)];
  });
