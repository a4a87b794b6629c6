// @ts-check
import { join, posix } from 'node:path';
import { readJson, ROOT } from './scripts/commands.js';

/**
 * @typedef {object} Entry
 * @property {string} specifier what a site imports, such as `kostky/engine`
 * @property {string} file its name in dist, such as `engine.js`
 * @property {string} source the path of the file that it is built from
 */

/**
 * A package's `exports` is the one list of its entries: `dist/x.js` is built from `src/x.ts`, and `dist/x.css` from
 * `src/x.css`.
 * @param {string} folder the package
 * @returns {{ scripts: Entry[], stylesheets: Entry[] }}
 */
export function entriesOf(folder) {
  const { name, exports } = readJson(folder, 'package.json');
  const entries = Object.entries(exports).map(([subpath, target]) => {
    const file = posix.relative('dist', target.default ?? target);
    const source = join(folder, 'src', file.replace(/\.js$/, '.ts'));
    return { specifier: posix.join(name, subpath), file, source };
  });
  return {
    scripts: entries.filter(({ file }) => file.endsWith('.js')),
    stylesheets: entries.filter(({ file }) => file.endsWith('.css')),
  };
}

/**
 * The element is bundled for a script tag; every other entry stays modules for a site's bundler.
 * @type {(entry: Entry) => boolean}
 */
export const isElement = ({ file }) => file.startsWith('element/');

export const LIBRARY = entriesOf(join(ROOT, 'packages/react'));
export const ENGINE = entriesOf(join(ROOT, 'packages/engine'));
