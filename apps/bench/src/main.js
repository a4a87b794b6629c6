// @ts-check
// `npm run bench -- [names] [--all] [--write]`; docs/performance.md explains each.
import { fork } from 'node:child_process';
import { parseArgs } from 'node:util';
import { describeMachine, formatTable, writeToDocs } from './report.js';

const USUAL = ['engine', 'keys', 'commits', 'idle', 'latency', 'size', 'verify', 'heap', 'seek', 'bot'];
const ALL = [...USUAL, 'survival', 'attack', 'duels', 'tasks'];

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
  if (positionals.length && (values.all || values.write)) {
    throw new Error('--all and --write run every benchmark. Leave them out, or leave out the names.');
  }

  const rows = [];
  for (const name of values.all || values.write ? ALL : positionals.length ? positionals : USUAL) {
    const startedAt = Date.now();
    try {
      rows.push(...(await runAlone(name)));
      console.error(`${name} took ${Math.round((Date.now() - startedAt) / 1000)} s`);
    } catch (error) {
      console.error(/** @type {Error} */ (error).message);
      process.exitCode = 1;
    }
  }

  const report = `${await describeMachine()}\n\n${formatTable(rows)}`;
  console.log(`\n${report}`);
  if (values.write && !process.exitCode) await writeToDocs(report);
}

main().catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
