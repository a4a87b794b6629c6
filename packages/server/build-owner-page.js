// @ts-check
import { join } from 'node:path';
import { build } from 'esbuild';

/**
 * Writes `owner-page.js` and `owner-page.css`, with Preact and the rules inside.
 * @param {string} outdir
 * @returns {Promise<void>}
 */
export async function buildOwnerPage(outdir) {
  await build({
    entryPoints: { 'owner-page': join(import.meta.dirname, 'src/owner/page/main.tsx') },
    outdir,
    bundle: true,
    minify: true,
    format: 'esm',
    jsx: 'automatic',
    target: ['chrome111', 'firefox115', 'safari16'],
  });
}
