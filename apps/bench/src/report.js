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
async function describeMachine() {
  const chromium = await withBrowser(async (browser) => browser.version());
  const machine = `${cpus()[0]?.model.trim()}, ${availableParallelism()} cores, ${type()}`;
  return `Measured on ${machine}, with Node ${process.versions.node} and headless Chromium ${chromium}.`;
}

/**
 * @param {string} name the benchmark's
 * @param {Row} row
 * @returns {string[]}
 */
export const cellsOf = (name, { figure, kostky, peer = '', ratio = '', target, met }) => [
  name,
  figure,
  kostky,
  peer,
  ratio,
  target ? `${target}: ${met ? 'met' : '**missed**'}` : '',
];

/** @type {(body: string[][]) => Promise<string>} Markdown, aligned to be read in a terminal too */
export async function formatReport(body) {
  const head = ['name', 'figure', 'Kostky', 'react-tetris', 'ratio', 'target'];
  const table = [head, head.map(() => '-'), ...body].map((row) => `| ${row.join(' | ')} |`).join('\n');
  return format(`${await describeMachine()}\n\n${table}`, { parser: 'markdown' });
}

/**
 * Replaces the rows of the benchmarks that were run, and keeps the others'.
 * @type {(body: string[][], order: string[]) => Promise<void>}
 */
export async function writeToDocs(body, order) {
  const page = await readFile(DOCS, 'utf8');
  const [old] = FIGURES.exec(page) ?? [];
  if (!old) throw new Error(`${DOCS} needs <!-- figures --> and <!-- /figures --> around its table.`);
  const oldBody = old.split('\n').map((line) => line.split(/ *\| */).slice(1, -1));
  const merged = order.flatMap((name) =>
    (body.some(([first]) => first === name) ? body : oldBody).filter(([first]) => first === name),
  );
  const report = await formatReport(merged);
  const text = page.replace(FIGURES, (_, open, close) => `${open}\n\n${report}\n${close}`);
  await writeFile(DOCS, await format(text, { ...(await resolveConfig(DOCS)), filepath: DOCS }));
}
