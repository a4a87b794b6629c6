import { defineConfig } from '@playwright/test';
import { chromiumLaunchOptions } from '../../packages/tooling/scripts/browser.js';
import { ROOT } from '../../packages/tooling/scripts/commands.js';
import { findProgram } from '../../packages/tooling/scripts/programs.js';

// Playwright empties its output folder at the start, so each run has its own. The workers inherit the name.
process.env.KOSTKY_E2E_RUN ??= String(process.pid);

const chromium = { browserName: 'chromium', launchOptions: chromiumLaunchOptions() } as const;
const specs = (...names: string[]): string[] => names.map((name) => `${name}.spec.ts`);

/** What `npm test` plays. Every other spec is in the slow suite. */
const MAIN = specs(
  'play-through',
  'focus',
  'touch',
  'results',
  'versus',
  'leaderboard',
  'online',
  'site-v1',
  'site-v2',
);
const HOSTS = specs('host-*');

/** A report has the name of the script that asked for it, which is that of its stage. */
const stage = process.env.npm_lifecycle_event?.match(/^test:(.+)/)?.[1] ?? 'playwright';

export default defineConfig({
  testDir: 'specs',
  outputDir: `test-results/${process.env.KOSTKY_E2E_RUN}`,
  forbidOnly: Boolean(process.env.CI),
  workers: 1,
  reporter: [['list'], ['json', { outputFile: `${ROOT}.reports/${stage}.json` }]],
  // Generous, because a slow machine must not fail a test.
  timeout: 90_000,
  expect: { timeout: 15_000 },
  use: { viewport: { width: 1280, height: 720 }, locale: 'cs-CZ', screenshot: 'only-on-failure' },
  projects: [
    { name: 'main', testMatch: MAIN, use: chromium },
    { name: 'chromium', testIgnore: [...MAIN, ...HOSTS, ...specs('webkit')], use: chromium },
    { name: 'hosts', testMatch: HOSTS, use: chromium },
    {
      // What Preact or a shadow root could break, with <kostky-game> in the place of <Tetris>.
      name: 'element',
      testMatch: specs('addons', 'focus', 'monkey', 'places', 'play-through', 'styles', 'touch'),
      grepInvert: /@react/,
      use: chromium,
    },
    {
      // Of the long tables of sizes and themes, the element needs only a few rows.
      name: 'element-samples',
      grep: /@element/,
      use: chromium,
    },
    {
      name: 'firefox',
      grep: /@firefox/,
      use: {
        browserName: 'firefox',
        channel: 'moz-firefox',
        launchOptions: { executablePath: findProgram('firefox') },
      },
    },
    { name: 'webkitgtk', testMatch: 'webkit.spec.ts' },
  ],
});
