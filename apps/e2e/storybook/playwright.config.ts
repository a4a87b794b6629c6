import { defineConfig } from '@playwright/test';
import config from '../playwright.config.ts';

export default defineConfig({
  ...config,
  testDir: '.',
  outputDir: `../${config.outputDir}`,
  // One test walks through all the stories.
  timeout: 600_000,
  projects: [{ name: 'chromium', use: config.projects?.[0]?.use }],
});
