// @ts-check
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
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

/** @returns {Map<string, string>} the READMEs, the changelog and every page in docs/, by path */
export function docPages() {
  const paths = ['', 'packages/react/', 'packages/server/', 'docs/']
    .flatMap((folder) => readdirSync(join(ROOT, folder)).map((name) => folder + name))
    .filter((path) => path.endsWith('.md'));
  return new Map(paths.map((path) => [path, readFileSync(join(ROOT, path), 'utf8')]));
}

/** @returns {Example[]} */
export const docExamples = () => [...docPages()].flatMap(([page, markdown]) => examplesIn(page, markdown));

/** @type {(markdown: string) => string[]} the anchors that GitHub gives its headings */
const anchorsIn = (markdown) =>
  [...markdown.matchAll(/^#+ (.*)/gm)].map(([, title = '']) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

/** @type {(page: string, markdown: string) => string[]} its links to a file or a heading that is not there */
export function brokenLinksIn(page, markdown) {
  const links = [...markdown.matchAll(/\]\((?!https?:)([^)]+)\)/g)].map(([, link = '']) => link);
  return links.filter((link) => {
    const [path, anchor] = link.split('#');
    const file = join(ROOT, path ? join(dirname(page), path) : page);
    return !existsSync(file) || (!!anchor && !anchorsIn(readFileSync(file, 'utf8')).includes(anchor));
  });
}

/**
 * Next.js is installed only in its test host, whose build checks these examples.
 * @type {(example: Example) => boolean}
 */
export const needsNext = ({ code }) => /from ['"]next['"/]/.test(code);

/** @type {(example: Example) => string} */
export const exampleFileName = ({ page, line, language }) =>
  `${page.replace(/\W/g, '-')}-${line}.${language}`;
