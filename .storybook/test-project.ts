import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import type { TestProjectConfiguration } from 'vitest/config';
import { chromiumLaunchOptions } from '../packages/tooling/scripts/browser.js';

const NAME = 'storybook';

function isLeftOut(): boolean {
  const { values } = parseArgs({ strict: false, options: { project: { type: 'string', multiple: true } } });
  const filters = values.project?.map(String);
  return (
    filters?.every((filter) => filter.startsWith(`!${NAME}`) || !/[*!]|^storybook/.test(filter)) ?? false
  );
}

/**
 * The Vitest project that runs every story as a test in Chromium. Loading Storybook takes seconds and needs a
 * browser, so a run that names only other projects gets an empty list.
 */
export async function storybookProjects(): Promise<TestProjectConfiguration[]> {
  if (isLeftOut()) return [];
  const { storybookTest } = await import('@storybook/addon-vitest/vitest-plugin');
  const { playwright } = await import('@vitest/browser-playwright');
  return [
    {
      extends: true,
      plugins: [storybookTest({ configDir: fileURLToPath(new URL('.', import.meta.url)) })],
      test: {
        name: NAME,
        // One frame for all stories, as in Storybook itself. A new one would load Storybook again for each file.
        isolate: false,
        // A game pauses when it loses the focus, so stories must not run side by side.
        fileParallelism: false,
        browser: {
          enabled: true,
          headless: true,
          screenshotFailures: false,
          provider: playwright({ launchOptions: chromiumLaunchOptions() }),
          instances: [{ browser: 'chromium' }],
        },
      },
    },
  ];
}
