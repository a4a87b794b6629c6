import { defineConfig } from 'vitest/config';
import { storybookProjects } from './.storybook/test-project.ts';
import { sourceAlias } from './packages/tooling/source-alias.ts';

export default defineConfig({
  resolve: { alias: sourceAlias },
  test: {
    // Generous, because a slow machine must not fail a test; speed is the benchmarks' business.
    testTimeout: 60_000,
    // A fresh jsdom for each file would double the time.
    isolate: false,
    projects: [
      {
        extends: true,
        test: {
          name: 'engine',
          include: [
            'packages/{rules,analysis,protocol,runtime}/src/**/*.test.ts',
            'apps/bench/src/*.test.ts',
          ],
        },
      },
      {
        extends: true,
        test: {
          name: 'react',
          environment: 'jsdom',
          include: ['packages/react/src/**/*.test.{ts,tsx}'],
          setupFiles: ['packages/react/src/testing/setup.ts'],
        },
      },
      {
        extends: true,
        // Without `css`, a stylesheet imported as text would be empty.
        test: {
          name: 'tutorial',
          environment: 'jsdom',
          css: { include: [/\?raw$/] },
          include: ['packages/tutorial/src/**/*.test.{ts,tsx}'],
        },
      },
      {
        extends: true,
        test: { name: 'server', include: ['packages/server/src/**/*.test.ts'], hookTimeout: 60_000 },
      },
      ...(await storybookProjects()),
    ],
  },
});
