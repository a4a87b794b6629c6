// @ts-check
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { ROOT } from '../scripts/commands.js';
import { DIST } from './dist.js';

/** What a site imports, what it should weigh and the most that it may, in bytes, minified and gzipped. */
export const BUDGETS = [
  {
    name: 'Tetris',
    code: `export { Tetris } from 'kostky'; import 'kostky/game.css';`,
    target: 32_000,
    limit: 37_000,
  },
  {
    name: 'createGame and reduce',
    code: `export { createGame, reduce } from 'kostky/engine';`,
    target: 8_000,
    limit: 8_000,
  },
];

/**
 * @typedef {object} Bundle
 * @property {number} gzipped the script and the stylesheet, each compressed alone as a server would
 * @property {{ path: string, gzipped: number, text: string }[]} files
 * @property {Map<string, number>} modules minified bytes of each module that left any, by path in dist or package name
 */

/**
 * Bundles code against the built package as a site's production build would, React aside.
 * @param {string} code
 * @returns {Promise<Bundle>}
 */
export async function bundle(code) {
  const { outputFiles, metafile } = await build({
    stdin: { contents: code, resolveDir: join(ROOT, 'apps/e2e') },
    absWorkingDir: DIST,
    // Keeps the workspace's paths, which lead to the sources, out of the resolution.
    tsconfigRaw: {},
    outfile: 'bundle.js',
    bundle: true,
    minify: true,
    format: 'esm',
    charset: 'utf8',
    external: ['react', 'react-dom'],
    define: { 'process.env.NODE_ENV': '"production"' },
    metafile: true,
    write: false,
    logLevel: 'silent',
  });
  const files = outputFiles.map(({ path, text, contents }) => ({
    path,
    text,
    gzipped: gzipSync(contents).length,
  }));
  const modules = Object.values(metafile.outputs)
    .flatMap(({ inputs }) => Object.entries(inputs))
    .filter(([, { bytesInOutput }]) => bytesInOutput > 0);
  return {
    gzipped: files.reduce((sum, { gzipped }) => sum + gzipped, 0),
    files,
    modules: new Map(
      modules.map(([path, input]) => [path.replace(/.*node_modules\//, ''), input.bytesInOutput]),
    ),
  };
}
