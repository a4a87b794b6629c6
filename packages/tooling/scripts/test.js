// @ts-check
// Has turbo run the stages of a suite, then counts the results. `npm test -- lint types` runs those named.
import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { installChromium } from './browser.js';
import { attempt, readJson, ROOT, turbo } from './commands.js';
import { describeMachine, findProgram, howToGet, lacks, PROGRAM_NAMES, PROGRAMS } from './programs.js';
import { setUp } from './set-up.js';
import { tally } from './tally.js';

/**
 * @typedef {object} Task an entry of turbo's summary
 * @property {string} task
 * @property {{ status: string }} cache
 * @property {{ startTime: number, endTime: number, exitCode: number | null }} [execution]
 */

const REPORTS = join(ROOT, '.reports');
const RUNS = join(ROOT, '.turbo/runs');
const QUICK = ['build', 'types', 'lint', 'format', 'unit', 'server', 'checks', 'browser'];
const SLOW = ['pages', 'platforms', 'hosts', 'tarballs', 'stories', 'storybook'];
const STAGES = [...QUICK, ...SLOW];
/** The stages that read the sources alone. */
const WITHOUT_BUILD = ['types', 'lint', 'format', 'unit', 'server', 'stories', 'storybook'];

/** @type {(stage: string) => string} */
const taskOf = (stage) => (stage === 'build' ? stage : `test:${stage}`);

/**
 * @param {string[]} stages
 * @returns {Promise<Task[]>}
 */
async function runTurbo(stages) {
  // Turbo restores a cached build over whatever lies there, and would leave another build's files in it.
  const builds = stages.some((stage) => !WITHOUT_BUILD.includes(stage))
    ? ['packages', 'apps'].flatMap((group) =>
        readdirSync(join(ROOT, group)).map((name) => join(ROOT, group, name, 'dist')),
      )
    : [];
  for (const folder of [REPORTS, RUNS, ...builds].filter(existsSync)) rmSync(folder, { recursive: true });

  const order = `--log-order=${stages.length > 1 ? 'grouped' : 'stream'}`;
  const flags = ['--continue=dependencies-successful', '--summarize', '--output-logs=new-only', order];
  await attempt(turbo('run', ...stages.map(taskOf), ...flags), { env: { TEST_MACHINE: describeMachine() } });
  const [summary] = existsSync(RUNS) ? readdirSync(RUNS) : [];
  if (!summary) throw new Error('Turbo stopped before it ran the stages.');
  return readJson(RUNS, summary).tasks;
}

/**
 * Prints a stage's line.
 * @param {string} stage
 * @param {Task[]} tasks its own: none if the build before it failed, and for the build one a package
 * @returns {import('./tally.js').Tally}
 */
function report(stage, tasks) {
  const ok = tasks.length > 0 && tasks.every(({ execution }) => execution?.exitCode === 0);
  const file = join(REPORTS, `${stage}.json`);
  const counts = tally(ok, existsSync(file) ? readJson(file) : undefined);
  const { passed, failed, skipped } = counts;
  const ms = tasks.reduce((sum, { execution: run }) => sum + (run ? run.endTime - run.startTime : 0), 0);
  const cached = tasks.every(({ cache }) => cache.status === 'HIT');
  const time = tasks.length === 0 ? 'not run' : cached ? 'cached' : `${Math.round(ms / 1000)} s`;
  const text = `${passed} ok${failed ? `, ${failed} not ok` : ''}${skipped ? `, ${skipped} skipped` : ''}`;
  console.log(`${failed ? 'FAIL' : 'ok  '} ${stage.padEnd(10)}${time.padStart(7)}  ${text}`);
  return counts;
}

const total = { passed: 0, failed: 0 };
try {
  const { values, positionals } = parseArgs({
    options: { slow: { type: 'boolean' } },
    allowPositionals: true,
  });
  const asked = positionals.length > 0 ? positionals : values.slow ? SLOW : QUICK;
  const unknown = asked.find((name) => !STAGES.includes(name));
  if (unknown) throw new Error(`There is no stage "${unknown}". Choose from: ${STAGES.join(', ')}.`);
  await setUp();

  const needed = PROGRAM_NAMES.filter((name) => PROGRAMS[name].stages.some((stage) => asked.includes(stage)));
  if (needed.includes('chromium') && !findProgram('chromium')) installChromium();
  const missing = needed.filter(lacks);
  // Other programs serve single tests, which skip themselves.
  const stages = asked.filter(
    (stage) => !(missing.includes('chromium') && PROGRAMS.chromium.stages.includes(stage)),
  );

  const tasks = stages.length > 0 ? await runTurbo(stages) : [];
  for (const stage of STAGES) {
    const own = tasks.filter(({ task }) => task === taskOf(stage));
    if (!stages.includes(stage)) continue;
    const { passed, failed } = report(stage, own);
    total.passed += passed;
    total.failed += failed;
  }
  for (const name of missing) {
    console.log(
      `${howToGet(name)} The tests that need it were skipped, in: ${PROGRAMS[name].stages.join(', ')}.`,
    );
  }
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  total.failed += 1;
}
console.log(`${total.passed} passed, ${total.failed} failed`);
process.exitCode = total.failed ? 1 : 0;
