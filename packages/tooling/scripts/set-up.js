// @ts-check
import { attempt, pnpm } from './commands.js';

/**
 * The releases that the pinned tools accept.
 * @param {string} version
 * @returns {boolean}
 */
export function isSupportedNode(version) {
  const [major = 0, minor = 0] = version.split('.').map(Number);
  return (major === 20 && minor >= 19) || (major === 22 && minor >= 13) || major >= 24;
}

/**
 * Installs the locked dependencies, or throws an error that says what is missing.
 * @param {string[]} flags for `pnpm install`
 * @returns {Promise<void>}
 */
export async function setUp(...flags) {
  if (!isSupportedNode(process.versions.node)) {
    throw new Error(
      `The tools need Node 20.19+, 22.13+ or 24+, and this is Node ${process.versions.node}. Get one at https://nodejs.org.`,
    );
  }
  const { ok, output } = await attempt(pnpm('install', '--frozen-lockfile', ...flags));
  if (!ok) {
    throw new Error(
      `${output}\nThe dependencies could not be installed. That needs npx on the PATH and, the first time, access to ` +
        `the npm registry. If you changed a package.json, update the lockfile: ${pnpm('install').join(' ')}`,
    );
  }
}
