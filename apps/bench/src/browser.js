// @ts-check
import { chromium } from 'playwright-core';
import { chromiumLaunchOptions } from '../../../packages/tooling/scripts/browser.js';
import { serve } from '../../e2e/testing/serve.js';
import { bundleForProduction } from './bundle.js';

/**
 * @typedef {import('playwright-core').Browser} Browser
 * @typedef {object} Tab
 * @property {string} name
 * @property {import('playwright-core').Page} page
 * @property {import('playwright-core').CDPSession} devtools
 */

const HTML = `<!doctype html><meta charset="utf-8"><link rel="stylesheet" href="page.css">
<div id="root"></div><script type="module" src="page.js"></script>`;

/** @type {<Result>(work: (browser: Browser) => Promise<Result>) => Promise<Result>} */
export async function withBrowser(work) {
  const browser = await chromium.launch(chromiumLaunchOptions());
  try {
    return await work(browser);
  } finally {
    await browser.close();
  }
}

/**
 * Opens pages/<name>.tsx in a renderer process of its own. The arena is Kostky's page in another layout.
 * @param {Browser} browser
 * @param {'kostky' | 'arena' | 'peer' | 'empty' | 'viewer' | 'versus'} name
 * @param {() => void} [prepare] runs in the page before its script
 * @returns {Promise<Tab>}
 */
export async function openTab(browser, name, prepare) {
  const { js, css } = await bundleForProduction(`pages/${name === 'arena' ? 'kostky' : name}.tsx`);
  /** @type {Record<string, string>} */
  const files = { 'index.html': HTML, 'page.js': js, 'page.css': css };
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  page.on('pageerror', (error) => {
    throw error;
  });
  if (prepare) await page.addInitScript(prepare);
  // The bot must need no worker and no exception from a strict policy.
  const headers = name === 'versus' ? { 'content-security-policy': "default-src 'self'" } : undefined;
  const site = await serve((path) => files[path], { headers });
  await page.goto(`${site.url}#${name}`).finally(site.close);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  return { name, page, devtools };
}

/**
 * Chromium's counters for a tab. Durations are seconds of the main thread's CPU time.
 * @param {Tab} tab
 * @returns {Promise<(...names: string[]) => number>} gives the sum of the named ones
 */
export async function readCounters({ devtools }) {
  const { metrics } = await devtools.send('Performance.getMetrics');
  return (...names) =>
    names.reduce((sum, name) => {
      const metric = metrics.find((metric) => metric.name === name);
      if (!metric) throw new Error(`This Chromium has no counter "${name}".`);
      return sum + metric.value;
    }, 0);
}

/** @type {(tab: Tab) => Promise<unknown>} */
export const afterFrame = ({ page }) => page.evaluate(() => window.afterFrame());

/**
 * Begins a game whose first piece can turn, and lowers that piece into full view.
 * @param {Tab} tab
 * @param {{ gravity: boolean }} options
 */
export async function beginGame(tab, options) {
  await tab.page.evaluate(async (options) => {
    do {
      window.subject.mount(options);
      window.subject.start();
    } while (window.subject.hasSquare());
    await window.afterFrame();
  }, options);
  for (let row = 0; row < 2; row++) await tab.page.keyboard.press('ArrowDown');
  await afterFrame(tab);
}
