import { defineConfig } from 'vitest/config';

// Apart from the root's projects, because these checks read the built packages and not their sources.
export default defineConfig({
  root: import.meta.dirname,
  test: { testTimeout: 180_000, hookTimeout: 180_000 },
});
