// @ts-check
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../scripts/commands.js';

/** @typedef {{ page: string, line: number, language: string, code: string }} Example */

/**
 * @param {string} page
 * @param {string} markdown
 * @returns {Example[]} its TypeScript blocks
 */
export function examplesIn(page, markdown) {
  const text = markdown.replaceAll('\r\n', '\n');
  return [...text.matchAll(/^([ >]*)(```+|~~~+) *(\w*).*\n([^]*?)^[ >]*\2 *$/gm)]
    .map(({ index, 1: indent = '', 3: language = '', 4: code = '' }) => ({
      page,
      line: text.slice(0, index).split('\n').length,
      language: language === 'typescript' ? 'ts' : language,
      code: code.replaceAll(new RegExp(`^[ >]{0,${indent.length}}`, 'gm'), ''),
    }))
    .filter(({ language }) => language === 'ts' || language === 'tsx');
}

/** @returns {Example[]} the TypeScript blocks of the READMEs and of every page in docs/ */
export function docExamples() {
  return ['', 'packages/react/', 'docs/']
    .flatMap((folder) => readdirSync(join(ROOT, folder)).map((name) => folder + name))
    .filter((path) => path.endsWith('.md'))
    .flatMap((page) => examplesIn(page, readFileSync(join(ROOT, page), 'utf8')));
}

/**
 * Next.js is installed only in its test host, whose build checks these examples.
 * @type {(example: Example) => boolean}
 */
export const needsNext = ({ code }) => /from ['"]next['"/]/.test(code);

/** @type {(example: Example) => string} */
export const exampleFileName = ({ page, line, language }) =>
  `${page.replace(/\W/g, '-')}-${line}.${language}`;
