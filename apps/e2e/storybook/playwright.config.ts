import { defineConfig } from '@playwright/test';
import { ROOT } from '../../../packages/tooling/scripts/commands.js';
import config from '../playwright.config.ts';

export default defineConfig({
  ...config,
  testDir: '.',
  outputDir: `../${config.outputDir}`,
  reporter: [['list'], ['json', { outputFile: `${ROOT}.reports/storybook.json` }]],
  // One test walks through all the stories.
  timeout: 600_000,
  projects: config.projects?.slice(0, 1),
});
