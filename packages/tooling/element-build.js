// @ts-check
import { dirname, join } from 'node:path';
import { build } from 'vite';

/**
 * Builds `kostky/element`: a minified folder that a page loads as it is, with Preact in React's place.
 * @param {string} folder the package
 * @param {import('./entries.js').Entry} entry
 * @returns {Promise<void>}
 */
export async function buildElement(folder, { source, file }) {
  await build({
    root: folder,
    configFile: false,
    logLevel: 'warn',
    define: { 'process.env.NODE_ENV': '"production"' },
    oxc: { jsx: { development: false } },
    resolve: {
      // Leads to the engine's source. Its build has a second copy of the rules.
      tsconfigPaths: true,
      alias: [
        { find: /^react$/, replacement: join(dirname(source), 'react.js') },
        { find: /^react\/jsx-runtime$/, replacement: 'preact/jsx-runtime' },
        // Of colyseus.js. Its usual build tries `new Function`, which a Content Security Policy reports.
        { find: /^@colyseus\/msgpackr$/, replacement: '@colyseus/msgpackr/index-no-eval' },
      ],
    },
    build: {
      lib: { entry: source, formats: ['es'] },
      outDir: join('dist', dirname(file)),
      emptyOutDir: false,
      // The README's browsers. For older ones, `light-dark()` would be rewritten into something that needs `:root`.
      target: ['chrome123', 'firefox121', 'safari17.5'],
      // With the bundler's own `minify` below, this gzips some 600 bytes smaller than that alone.
      minify: 'terser',
      terserOptions: { compress: { passes: 2 } },
      license: { fileName: 'LICENSES.md' },
      rolldownOptions: {
        checks: { pluginTimings: false },
        output: {
          minify: true,
          comments: { annotation: false },
          entryFileNames: '[name].js',
          chunkFileNames: '[name]-[hash].js',
          // Add-ons share the game with the entry. If it were in the entry, `kostky-game.js?v=2` would load it twice.
          codeSplitting: {
            groups: [{ name: 'game', tags: ['$initial'], test: (id) => join(id) !== source }],
          },
        },
      },
    },
  });
}
