// @ts-check
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

/**
 * Bundles a module as a site's production build would, against the built library.
 * @param {string} entry a path from this folder
 * @returns {Promise<{ js: string, css: string }>}
 */
export async function bundleForProduction(entry) {
  const { outputFiles } = await build({
    entryPoints: [entry],
    absWorkingDir: fileURLToPath(new URL('.', import.meta.url)),
    // One React for both games, from this folder.
    alias: { react: 'react', 'react-dom': 'react-dom' },
    // Keeps the workspace's paths, which lead to the sources, out of the resolution.
    tsconfigRaw: {},
    jsx: 'automatic',
    outfile: 'bundle.js',
    bundle: true,
    minify: true,
    format: 'esm',
    define: { 'process.env.NODE_ENV': '"production"' },
    write: false,
  });
  /** @type {(extension: string) => string} */
  const textOf = (extension) => outputFiles.find(({ path }) => path.endsWith(extension))?.text ?? '';
  return { js: textOf('.js'), css: textOf('.css') };
}
