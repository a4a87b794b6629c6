// @ts-check
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { DIST } from './dist.js';

/** What the bare game should weigh, and the most that it may, in bytes gzipped. */
export const [ELEMENT_TARGET, ELEMENT_LIMIT] = [45_000, 49_500];

/**
 * @param {string[]} files
 * @returns {{ text: string, gzipped: number, count: number }} these scripts and all that they import, each compressed alone
 */
function withImports(...files) {
  const names = new Set(files);
  const texts = [];
  for (const name of names) {
    const text = readFileSync(join(DIST, 'element', name), 'utf8');
    for (const [, imported = ''] of text.matchAll(/(?:from|import)"\.\/([^"]+)"/g)) names.add(imported);
    texts.push(text);
  }
  const gzipped = texts.reduce((sum, text) => sum + gzipSync(text).length, 0);
  return { text: texts.join('\n'), gzipped, count: texts.length };
}

/** What a page loads for the bare game. */
export const bareElement = () => withImports('kostky-game.js');

/** What a page loads before each other tag shows, the bare game included. */
export const otherTags = () =>
  Array.from(
    bareElement().text.matchAll(/"(kostky-\w+)":[\w$]+\(\(\)=>import\(`\.\/([^`]+)`/g),
    ([, tag, file = '']) => ({
      tag,
      ...withImports('kostky-game.js', file),
    }),
  );
