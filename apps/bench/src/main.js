// @ts-check
// `npm run bench -- [names] [--all] [--write]`; docs/performance.md explains each.
import { fork } from 'node:child_process';
import { parseArgs } from 'node:util';
import { formatReport, writeToDocs } from './report.js';

const USUAL = ['engine', 'keys', 'commits', 'idle', 'latency', 'size', 'verify', 'heap', 'seek', 'bot'];
const ALL = [
  ...USUAL,
  'survival',
  'attack',
  'duels',
  'solver',
  'review',
  'tasks',
  'rooms',
  'match-cpu',
  'crowd',
  'battles',
  'entries',
  'ranks',
  'ladder',
];

/**
 * Each benchmark gets a process of its own, so that none inherits another's heap or compiled code.
 * @param {string} name
 * @returns {Promise<import('./report.js').Row[]>}
 */
function runAlone(name) {
  return new Promise((resolve, reject) => {
    fork(new URL('run-one.js', import.meta.url), [name])
      .once('message', (rows) => resolve(/** @type {import('./report.js').Row[]} */ (rows)))
      .once('close', () => reject(new Error(`The benchmark "${name}" failed; its error is above.`)));
  });
}

async function main() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { all: { type: 'boolean' }, write: { type: 'boolean' } },
  });
  const unknown = positionals.find((name) => !ALL.includes(name));
  if (unknown) throw new Error(`There is no benchmark "${unknown}". Choose from: ${ALL.join(', ')}.`);
  if (positionals.length && values.all) throw new Error('Give either names or --all.');

  const results = new Map();
  for (const name of values.all ? ALL : positionals.length ? positionals : USUAL) {
    const startedAt = Date.now();
    try {
      results.set(name, await runAlone(name));
      console.error(`${name} took ${Math.round((Date.now() - startedAt) / 1000)} s`);
    } catch (error) {
      console.error(/** @type {Error} */ (error).message);
      process.exitCode = 1;
    }
  }

  console.log(`\n${await formatReport(results)}`);
  if (values.write) await writeToDocs(results);
}

main().catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
