// @ts-check
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { readJson, ROOT, run } from './commands.js';

/**
 * Packs a package as it was last built.
 * @param {string} folder the package, from the repository's root
 * @param {string} destination
 * @returns {Promise<{ tarball: string, files: string[] }>}
 */
export async function pack(folder, destination) {
  const flags = ['--ignore-scripts', '--json', '--loglevel=error', '--pack-destination', destination];
  const output = await run(['npm', 'pack', ...flags], { cwd: join(ROOT, folder), capture: true });
  // One entry, whether this npm prints a list or a map.
  /** @type {{ filename: string, files: { path: string }[] }} */
  const { filename, files } = Object.values(JSON.parse(output))[0];
  return { tarball: join(destination, filename), files: files.map(({ path }) => path) };
}

/**
 * Puts a tarball's files into a site's `node_modules`, without the package's dependencies.
 * @param {string} folder the package, from the repository's root
 * @param {string[]} files as `pack` lists them
 * @param {string} site
 * @returns {void}
 */
export function unpack(folder, files, site) {
  const { name } = readJson(join(ROOT, folder), 'package.json');
  for (const file of files) cpSync(join(ROOT, folder, file), join(site, 'node_modules', name, file));
}
