import { defineConfig } from 'vitest/config';
import { sourceAlias } from './packages/tooling/source-alias.ts';

export default defineConfig({
  resolve: { alias: sourceAlias },
  test: {
    // Generous, because a slow machine must not fail a test; speed is the benchmarks' business.
    testTimeout: 60_000,
    projects: [
      // These read the built package, so they run after the build.
      { extends: true, test: { name: 'checks', include: ['packages/tooling/**/*.test.ts'] } },
      { extends: true, test: { name: 'engine', include: ['packages/engine/src/**/*.test.ts'] } },
      {
        extends: true,
        test: {
          name: 'react',
          environment: 'jsdom',
          include: ['packages/react/src/**/*.test.{ts,tsx}'],
          setupFiles: ['packages/react/src/testing/setup.ts'],
        },
      },
    ],
  },
});
