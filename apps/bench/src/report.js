// @ts-check
import { readFile, writeFile } from 'node:fs/promises';
import { availableParallelism, cpus, type } from 'node:os';
import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { ROOT } from '../../../packages/tooling/scripts/commands.js';
import { withBrowser } from './browser.js';

/**
 * @typedef {object} Row
 * @property {string} figure
 * @property {string} kostky
 * @property {string} [peer]
 * @property {string} [ratio]
 * @property {string} [target]
 * @property {boolean} [met]
 */

/** @typedef {() => Promise<Row[]>} Benchmark throws if a game did not do the work that it was given */

const DOCS = join(ROOT, 'docs/performance.md');
const FIGURES = /(<!-- figures -->)[^]*(<!-- \/figures -->)/;

/** @returns {Promise<string>} */
export async function describeMachine() {
  const chromium = await withBrowser(async (browser) => browser.version());
  const machine = `${cpus()[0]?.model.trim()}, ${availableParallelism()} cores, ${type()}`;
  return `Measured on ${machine}, with Node ${process.versions.node} and headless Chromium ${chromium}.`;
}

/**
 * @param {Row[]} rows
 * @returns {string} Markdown, aligned to be read in a terminal too
 */
export function formatTable(rows) {
  const head = ['figure', 'Kostky', 'react-tetris', 'ratio', 'target'];
  const body = rows.map(({ figure, kostky, peer = '', ratio = '', target, met }) => [
    figure,
    kostky,
    peer,
    ratio,
    target ? `${target}: ${met ? 'met' : '**missed**'}` : '',
  ]);
  const widths = head.map((_, column) => Math.max(...[head, ...body].map((row) => row[column]?.length ?? 0)));
  return [head, widths.map((width) => '-'.repeat(width)), ...body]
    .map((row) => `| ${row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(' | ')} |`)
    .join('\n');
}

/** @type {(report: string) => Promise<void>} */
export async function writeToDocs(report) {
  const page = await readFile(DOCS, 'utf8');
  if (!FIGURES.test(page))
    throw new Error(`${DOCS} needs <!-- figures --> and <!-- /figures --> around its table.`);
  const text = page.replace(FIGURES, (_, open, close) => `${open}\n\n${report}\n\n${close}`);
  await writeFile(DOCS, await format(text, { ...(await resolveConfig(DOCS)), filepath: DOCS }));
}
