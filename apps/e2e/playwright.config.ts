import { defineConfig } from '@playwright/test';
import { chromiumLaunchOptions } from '../../packages/tooling/scripts/browser.js';
import { ROOT } from '../../packages/tooling/scripts/commands.js';
import { findProgram } from '../../packages/tooling/scripts/programs.js';

// Playwright empties its output folder at the start, so each run has its own. The workers inherit the name.
process.env.KOSTKY_E2E_RUN ??= String(process.pid);

export default defineConfig({
  testDir: 'specs',
  outputDir: `test-results/${process.env.KOSTKY_E2E_RUN}`,
  forbidOnly: Boolean(process.env.CI),
  workers: 1,
  reporter: [['list'], ['json', { outputFile: `${ROOT}.reports/browser.json` }]],
  // Generous, because a slow machine must not fail a test.
  timeout: 90_000,
  expect: { timeout: 15_000 },
  use: { viewport: { width: 1280, height: 720 }, locale: 'cs-CZ', screenshot: 'only-on-failure' },
  projects: [
    {
      name: 'chromium',
      testIgnore: 'webkit.spec.ts',
      use: { browserName: 'chromium', launchOptions: chromiumLaunchOptions() },
    },
    {
      // The main tests again, with <kostky-game> on Preact in the place of <Tetris>.
      name: 'element',
      testMatch:
        /\b(access|addons|display|focus|layouts|monkey|places|play-through|saves|styles|touch)\.spec/,
      grepInvert: /@react/,
      use: { browserName: 'chromium', launchOptions: chromiumLaunchOptions() },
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
