// @ts-check
import { join } from 'node:path';
import { ROOT, run } from './commands.js';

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
