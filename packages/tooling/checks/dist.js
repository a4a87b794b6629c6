// @ts-check
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../scripts/commands.js';

export const DIST = join(ROOT, 'packages/react/dist');

/**
 * @param {string} folder
 * @param {RegExp} pattern
 * @returns {string[]} the matching paths at any depth, in order, with forward slashes
 */
export function filesIn(folder, pattern) {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((name) => name.replaceAll('\\', '/'))
    .filter((name) => pattern.test(name))
    .sort();
}
