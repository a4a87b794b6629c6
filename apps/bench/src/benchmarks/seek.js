// @ts-check
import assert from 'node:assert/strict';
import { openTab, withBrowser } from '../browser.js';
import { rounded, spread } from '../samples.js';
import { playForMinutes } from '../workloads.js';

const SEEKS = 30;
const LIMIT_MS = 50;

/** Times the next press of the mouse to the end of the frame that shows it. */
function timeSeek() {
  window.measured = new Promise((resolve) => {
    let pressedAt = NaN;
    addEventListener('pointerdown', (press) => (pressedAt = press.timeStamp), { once: true });
    addEventListener('input', async () => resolve((await window.afterFrame()) - pressedAt), {
      once: true,
      capture: true,
    });
  });
}

/** @type {import('../report.js').Benchmark} */
export const measure = () =>
  withBrowser(async (browser) => {
    const { replay, end } = playForMinutes(60);
    const { page } = await openTab(browser, 'viewer');
    const openMs = await page.evaluate(async (replay) => {
      const startedAt = performance.now();
      window.watch(replay);
      return (await window.afterFrame()) - startedAt;
    }, replay);
    const bar = page.getByRole('slider');
    await bar.scrollIntoViewIfNeeded();
    const box = await bar.boundingBox();
    assert(box, 'The viewer shows no seek bar.');

    const times = [];
    for (let seek = 1; seek <= SEEKS; seek++) {
      // Far jumps both ways, which never land on the thumb.
      const share = 0.02 + 0.96 * ((seek * 0.618) % 1);
      await page.evaluate(timeSeek);
      await page.mouse.click(box.x + share * box.width, box.y + box.height / 2);
      times.push(await page.evaluate(() => window.measured));
      const lines = Number((await page.locator('[data-stat=lines]').innerText()).replace(/\D/g, ''));
      assert(
        Math.abs(lines / end.lines - share) < 0.1,
        `A seek to ${share} showed ${lines} of ${end.lines} lines.`,
      );
    }
    const worst = Math.max(...times);
    return [
      { figure: 'Opening an hour-long replay, ms', kostky: rounded(openMs) },
      {
        figure: 'Seeking in it, ms',
        kostky: `${spread(times)}, worst ${rounded(worst)}`,
        target: `< ${LIMIT_MS}`,
        met: worst < LIMIT_MS,
      },
    ];
  });
