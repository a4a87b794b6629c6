// @ts-check
import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';

const ELEMENT = join(import.meta.dirname, '../react/dist/element');

/**
 * @param {string} name of the script and its stylesheet
 * @param {string} source
 * @param {string} outdir
 * @returns {Promise<void>}
 */
async function bundle(name, source, outdir) {
  await build({
    entryPoints: { [name]: join(import.meta.dirname, source) },
    outdir,
    bundle: true,
    minify: true,
    format: 'esm',
    jsx: 'automatic',
    target: ['chrome111', 'firefox115', 'safari16'],
  });
}

/**
 * Writes `owner-page.js` and `owner-page.css`, with Preact and the rules inside.
 * @param {string} outdir
 * @returns {Promise<void>}
 */
export const buildOwnerPage = (outdir) => bundle('owner-page', 'src/owner/page/main.tsx', outdir);

/**
 * Writes `pages.js` and `pages.css`, and copies the custom elements beside them.
 * @param {string} outdir
 * @returns {Promise<void>}
 */
export async function buildReadyPages(outdir) {
  if (!existsSync(join(ELEMENT, 'kostky-game.js')))
    throw new Error('The server includes the custom elements, which are not built. Run `npm run build`.');
  cpSync(ELEMENT, outdir, { recursive: true, filter: (file) => !file.endsWith('.d.ts') });
  await bundle('pages', 'src/pages/browser/main.ts', outdir);
}
