// @ts-check
// A battle of 100 and of 10: first what the server and the network do, then what a phone and a big screen do.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ROOT } from '../../../../packages/tooling/scripts/commands.js';
import { withBrowser } from '../browser.js';
import { addPlayer } from '../rooms/player.js';
import { SETTLE_MS, withRooms } from '../rooms/server.js';
import { frameOf, messagesOf, takeSeat } from '../rooms/socket.js';
import { median, quantile, rounded } from '../samples.js';

const SIZES = [100, 10];
const HABITS = { piecesPerSecond: 1.5, strength: 4 };
/** The countdown, and time for the first rows to fill. */
const WARM_UP_MS = 12_000;
const SAMPLE_MS = 15_000;
const KEYS = 30;
const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

/** @typedef {import('playwright-core').Browser} Browser */
/** @typedef {import('playwright-core').Page} Page */

/** @type {(url: string, count: number) => Promise<{ code: string, players: import('../rooms/player.js').SimulatedPlayer[], attacks: { from: number, to: number, at: number }[], start: () => void, close: () => void }>} */
async function gather(url, count) {
  /** @type {{ from: number, to: number, at: number }[]} */
  const attacks = [];
  const host = await takeSeat(url, { room: 'group', role: 'presenter' }, (frame) => {
    for (const message of messagesOf(frame))
      if (message.type === 'attack') attacks.push({ ...message, at: performance.now() });
  });
  /** @type {import('../rooms/player.js').SimulatedPlayer[]} */
  const players = [];
  while (players.length < count)
    players.push(await addPlayer(url, host.code, { ...HABITS, name: `Hráč ${players.length + 1}` }));
  return {
    ...{ code: host.code, players, attacks },
    start: () => host.socket.send(frameOf('{"type":"start"}')),
    close: () => [...players, { close: () => host.socket.terminate() }].forEach(({ close }) => close()),
  };
}

/** @type {(url: string, readUsage: () => Promise<import('../rooms/server.js').Usage>, count: number) => Promise<{ kilobytes: number, cpuShare: number, slowMs: number }>} */
async function measureServer(url, readUsage, count) {
  const { players, attacks, start, close } = await gather(url, count);
  start();
  await sleep(WARM_UP_MS);
  const before = await readUsage();
  const beganAt = performance.now();
  for (const player of players) player.bytesHeard = 0;
  await sleep(SAMPLE_MS);
  const seconds = (performance.now() - beganAt) / 1000;
  const bytes = Math.max(...players.map(({ bytesHeard }) => bytesHeard));
  const delays = attacks.flatMap(({ from, to, at }) => {
    const sentAt = players.find(({ seat }) => seat === from)?.attackedAt.findLast((time) => time < at) ?? 0;
    const heardAt = players.find(({ seat }) => seat === to)?.garbageAt.find((time) => time > sentAt);
    return heardAt && sentAt > beganAt + SETTLE_MS ? heardAt - sentAt : [];
  });
  const after = await readUsage();
  close();
  assert(delays.length > count / 4, `Only ${delays.length} attacks were made.`);
  assert(
    players.every(({ takeovers }) => !takeovers),
    'The room had to play for a player. Is the machine busy?',
  );
  return {
    kilobytes: bytes / seconds / 1000,
    cpuShare: (after.cpuMs - before.cpuMsAfter) / 1000 / seconds,
    slowMs: quantile(delays, 0.99),
  };
}

/** @type {(browser: Browser, url: string) => Promise<Page>} */
async function openPhone(browser, url) {
  const page = await browser.newPage({ ...PHONE, locale: 'cs-CZ', serviceWorkers: 'block' });
  await page.goto(url);
  return page;
}

/** @type {(page: Page) => Promise<number>} the median time from a key to the end of the next frame, with the CPU slowed */
async function keyMs(page) {
  await page.locator('[data-status=playing]').waitFor();
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: 4 });
  const times = await page.evaluateHandle(() => {
    /** @type {number[]} */
    const found = [];
    addEventListener(
      'keydown',
      ({ timeStamp }) =>
        requestAnimationFrame(() => setTimeout(() => found.push(performance.now() - timeStamp))),
      true,
    );
    return found;
  });
  for (let key = 0; key < KEYS; key++) {
    await page.keyboard.press(key % 2 ? 'ArrowLeft' : 'ArrowRight');
    await sleep(107);
  }
  const ms = median(await times.jsonValue());
  await page.close();
  return ms;
}

/** @type {(browser: Browser, url: string, count: number) => Promise<{ phoneMs: number, longestMs: number }>} */
async function measurePages(browser, url, count) {
  const { code, start, close } = await gather(url, count - 1);
  const phone = await openPhone(browser, `${url}/parta/?room=${code}`);
  await phone.getByRole('button', { name: 'Připojit se' }).click();
  await phone.locator('.kostky-roster').waitFor();
  start();
  const phoneMs = await keyMs(phone);

  const screen = await browser.newPage({ viewport: { width: 1920, height: 1080 }, serviceWorkers: 'block' });
  await screen.goto(`${url}/parta/?room=${code}&view=screen`);
  await screen.locator('.kostky-wall').waitFor();
  await sleep(SETTLE_MS);
  // The thread's own time, since the server and the players share the machine with it.
  await browser.startTracing(screen, { categories: ['disabled-by-default-devtools.timeline', '__metadata'] });
  await sleep(SAMPLE_MS / 2);
  /** @type {{ name: string, tid: number, tdur?: number, args: { name?: string } }[]} */
  const events = JSON.parse(`${await browser.stopTracing()}`).traceEvents;
  const threads = events.filter(({ args }) => args?.name === 'CrRendererMain').map(({ tid }) => tid);
  const tasks = events.filter(({ name, tid }) => name === 'RunTask' && threads.includes(tid));
  assert(tasks.length > 100, 'The big screen did nothing.');
  await screen.close();
  close();
  return { phoneMs, longestMs: tasks.reduce((most, { tdur = 0 }) => Math.max(most, tdur / 1000), 0) };
}

/** @type {import('../report.js').Benchmark} */
export async function measure() {
  const config = { static: join(ROOT, 'apps/demo/dist') };
  /** @type {import('../report.js').Row[]} */
  const rows = [];
  await withBrowser(async (browser) => {
    for (const count of SIZES) {
      await withRooms({ config }, async (url, readUsage) => {
        const { kilobytes, cpuShare, slowMs } = await measureServer(url, readUsage, count);
        const { phoneMs, longestMs } = await measurePages(browser, url, count);
        const arena = await openPhone(browser, `${url}/arkada/?mode=marathon`);
        await arena.locator('.kostky-board').waitFor();
        await arena.keyboard.press('Enter');
        const ratio = phoneMs / (await keyMs(arena));
        const title = `A battle of ${count}`;
        rows.push(
          {
            figure: `${title}: to each phone, kB a second`,
            kostky: rounded(kilobytes),
            target: '≤ 15',
            met: kilobytes <= 15,
          },
          {
            figure: `${title}: the server, % of a core`,
            kostky: rounded(cpuShare * 100),
            target: '≤ 25',
            met: cpuShare <= 0.25,
          },
          {
            figure: `${title}: 99 % of attacks delivered in, ms`,
            kostky: rounded(slowMs),
            target: '≤ 150',
            met: slowMs <= 150,
          },
          {
            figure: `${title}: a key on a slow phone, ms; times a lone arena's`,
            kostky: `${rounded(phoneMs)}; ${rounded(ratio)}`,
            target: '≤ 1.1',
            met: ratio <= 1.1,
          },
          {
            figure: `${title}: the big screen's longest task, ms`,
            kostky: rounded(longestMs),
            target: '≤ 50',
            met: longestMs <= 50,
          },
        );
      });
    }
  });
  return rows;
}
