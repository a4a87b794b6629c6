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
const HEAD = ['Figure', 'Kostky', 'react-tetris', 'Ratio', 'Target'];

/** @returns {Promise<string>} */
async function describeMachine() {
  const chromium = await withBrowser(async (browser) => browser.version());
  const machine = `${cpus()[0]?.model.trim()}, ${availableParallelism()} cores, ${type()}`;
  return `Measured on ${machine}, with Node ${process.versions.node} and headless Chromium ${chromium}.`;
}

/** @type {(row: Row) => string[]} */
const cellsOf = ({ figure, kostky, peer = '', ratio = '', target, met }) => [
  figure,
  kostky,
  peer,
  ratio,
  target ? `${target}: ${met ? 'met' : 'missed'}` : '',
];

/** @type {(rows: Row[]) => string} Markdown, without the columns that are empty */
function formatTable(rows) {
  const body = rows.map(cellsOf);
  const isUsed = HEAD.map((_, column) => body.some((cells) => cells[column]));
  return [HEAD, HEAD.map(() => '-'), ...body]
    .map((cells) => `| ${cells.filter((_, column) => isUsed[column]).join(' | ')} |\n`)
    .join('');
}

/** @type {(results: Map<string, Row[]>) => Promise<string>} Markdown, aligned to be read in a terminal too */
export async function formatReport(results) {
  const sections = [...results].map(([name, rows]) => `## ${name}\n\n${formatTable(rows)}`);
  return format([await describeMachine(), ...sections].join('\n\n'), { parser: 'markdown' });
}

/**
 * Replaces the table under the heading of each benchmark that was run. Targets stay out of the docs.
 * @type {(results: Map<string, Row[]>) => Promise<void>}
 */
export async function writeToDocs(results) {
  let page = (await readFile(DOCS, 'utf8')).replace(/^Measured on .*/m, await describeMachine());
  for (const [name, rows] of results) {
    const section = new RegExp(`(^## ${name}\\n[^|]*)(?:\\|.*\\n)+`, 'm');
    if (!section.test(page)) throw new Error(`${DOCS} needs the heading "## ${name}" with a table under it.`);
    const table = formatTable(rows.map((row) => ({ ...row, target: '' })));
    page = page.replace(section, (_, method) => method + table);
  }
  await writeFile(DOCS, await format(page, { ...(await resolveConfig(DOCS)), filepath: DOCS }));
}
