// @ts-check
// `npm test` runs every stage; `npm test -- lint types` runs those named.
import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { chromiumLaunchOptions, findFirefox } from './browser.js';
import { attempt, readJson, ROOT } from './commands.js';
import { setUp } from './set-up.js';
import { STAGES, tally } from './stages.js';

/** @typedef {import('./stages.js').Stage} Stage */

const REPORTS = join(ROOT, '.reports');
const total = { passed: 0, failed: 0 };
/** @type {string[]} */
const summary = [];

/**
 * @param {string[]} names
 * @returns {Stage[]} the named stages, with the build if one of them reads it
 */
function choose(names) {
  const known = STAGES.map(({ name }) => name);
  const unknown = names.find((name) => !known.includes(name));
  if (unknown) throw new Error(`There is no stage "${unknown}". Choose from: ${known.join(', ')}.`);
  const chosen = STAGES.filter(({ name }) => names.length === 0 || names.includes(name));
  const builds = chosen.some(({ needsBuild }) => needsBuild);
  return STAGES.filter((stage) => chosen.includes(stage) || (builds && stage.name === 'build'));
}

/**
 * @param {Stage} stage
 * @param {{ capture: boolean, canRun: boolean }} options
 * @returns {Promise<boolean>} whether it passed
 */
async function runStage(stage, { capture, canRun }) {
  const began = Date.now();
  const report = join(REPORTS, `${stage.name}-${process.pid}.json`);
  const { ok, output } = canRun
    ? await attempt(stage.command(report), { capture, env: { PLAYWRIGHT_JSON_OUTPUT_FILE: report } })
    : { ok: false, output: 'Not run, because the build failed.' };
  const { passed, failed, skipped } = tally(stage, ok, existsSync(report) && readJson(report));
  rmSync(report, { force: true });

  total.passed += passed;
  total.failed += failed;
  const seconds = `${Math.round((Date.now() - began) / 1000)} s`.padStart(6);
  const counts = `${passed} ok${failed ? `, ${failed} not ok` : ''}${skipped ? `, ${skipped} skipped` : ''}`;
  const line = `${failed ? 'FAIL' : 'ok  '} ${stage.name.padEnd(10)}${seconds}  ${counts}`;
  summary.push(line);
  console.log(failed ? `${line}\n${output}` : line);
  return failed === 0;
}

/**
 * Runs two stages at a time, then those that want the machine to themselves.
 * @param {Stage[]} stages
 * @returns {Promise<void>}
 */
async function runStages(stages) {
  const shared = stages.filter(({ alone }) => !alone);
  // Two live outputs would interleave.
  const capture = shared.length > 1;
  let built = Promise.resolve(true);

  /** @type {(queue: Stage[], capture: boolean) => Promise<void>} */
  const drain = async (queue, capture) => {
    for (let stage; (stage = queue.shift());) {
      const result = runStage(stage, { capture, canRun: !stage.needsBuild || (await built) });
      if (stage.name === 'build') built = result;
      await result;
    }
  };
  await Promise.all([drain(shared, capture), drain(shared, capture)]);
  await drain(
    stages.filter(({ alone }) => alone),
    false,
  );
}

try {
  const stages = choose(process.argv.slice(2));
  await setUp();
  mkdirSync(REPORTS, { recursive: true });
  // Every Vitest run reads the stories' browser settings, so a missing browser is installed once, here.
  if (stages.some(({ count }) => count)) chromiumLaunchOptions();
  await runStages(stages);
  console.log(`\n${summary.join('\n')}`);
  if (stages.some(({ name }) => name === 'browser') && !findFirefox()) {
    console.log('The Firefox tests were skipped: install firefox-esr, or set FIREFOX_PATH to Firefox ESR.');
  }
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  total.failed += 1;
}
console.log(`${total.passed} passed, ${total.failed} failed`);
process.exitCode = total.failed ? 1 : 0;
