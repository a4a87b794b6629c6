import { existsSync } from 'node:fs';
import { expect, test as base } from '@playwright/test';
import { howToGet, lacks } from '../../../packages/tooling/scripts/programs.js';
import { serveFixturePage, type PageOptions } from './fixture-page.ts';
import { DEMO_DIST, serveDemo, type Site } from './serve.js';

interface TestFixtures {
  firefoxIsPresent: void;
  /**
   * Console errors and warnings, uncaught errors and outside requests so far. Any that are left fail the test,
   * so one that expects a problem takes it out: `expect(problems.splice(0)).toEqual([…])`.
   */
  problems: string[];
  /** Opens `pages/<name>.tsx` in `page`. */
  openPage: (name: string, options?: PageOptions) => Promise<void>;
}

interface WorkerFixtures {
  /** The built demo's address, ending in `/tetris/`. */
  demoUrl: string;
}

export const test = base.extend<TestFixtures, WorkerFixtures>({
  // For each test, since a worker's fixture would skip only its first; and before any fixture that starts the browser.
  firefoxIsPresent: [
    async ({ browserName }, use) => {
      base.skip(browserName === 'firefox' && lacks('firefox'), howToGet('firefox'));
      await use();
    },
    { auto: true },
  ],

  problems: [
    async ({ context }, use) => {
      const problems: string[] = [];
      context.on('console', (message) => {
        if (['error', 'warning'].includes(message.type()))
          problems.push(`${message.type()}: ${message.text()}`);
      });
      context.on('weberror', (error) => problems.push(`uncaught: ${error.error().message}`));
      context.on('request', (request) => {
        const { protocol, hostname } = new URL(request.url());
        if (protocol.startsWith('http') && hostname !== '127.0.0.1')
          problems.push(`outside: ${request.url()}`);
      });
      await use(problems);
      expect(problems, 'the page had problems').toEqual([]);
    },
    { auto: true },
  ],

  openPage: async ({ page }, use, { project }) => {
    const sites: Site[] = [];
    await use(async (name, options = {}) => {
      const site = await serveFixturePage(name, {
        asElement: project.name.startsWith('element'),
        ...options,
      });
      sites.push(site);
      await page.goto(`${site.url}?${new URLSearchParams(options.query)}`);
    });
    await Promise.all(sites.map((site) => site.close()));
  },

  demoUrl: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      if (!existsSync(DEMO_DIST)) throw new Error('The demo is not built. Run `npm run build` first.');
      const site = await serveDemo();
      await use(site.url);
      await site.close();
    },
    { scope: 'worker' },
  ],
});

export { expect };
