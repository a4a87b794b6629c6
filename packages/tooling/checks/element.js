// @ts-check
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { DIST } from './dist.js';

export const ELEMENT_LIMIT = 45_000;

/** @returns {{ text: string, gzipped: number }} the scripts that a page loads for the bare game, each compressed alone */
export function bareElement() {
  const names = new Set(['kostky-game.js']);
  const texts = [];
  for (const name of names) {
    const text = readFileSync(join(DIST, 'element', name), 'utf8');
    for (const [, imported = ''] of text.matchAll(/(?:from|import)"\.\/([^"]+)"/g)) names.add(imported);
    texts.push(text);
  }
  return { text: texts.join('\n'), gzipped: texts.reduce((sum, text) => sum + gzipSync(text).length, 0) };
}
