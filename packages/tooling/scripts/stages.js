// @ts-check
import { pnpm, tool } from './commands.js';

/**
 * @typedef {{ passed: number, failed: number, skipped: number }} Tally
 * @typedef {object} Stage
 * @property {string} name
 * @property {(report: string) => import('./commands.js').Command} command `report` is the file for its results
 * @property {(report: any) => Tally} [count] without it, the whole stage counts as one test
 * @property {boolean} [needsBuild]
 * @property {boolean} [alone] it keeps every core busy by itself
 */

/** @type {(name: string, selection: string) => Stage} */
const vitest = (name, selection) => ({
  name,
  command: (report) =>
    tool('vitest', [
      'run',
      selection,
      '--reporter=default',
      '--reporter=json',
      `--outputFile.json=${report}`,
    ]),
  count: (report) => ({
    passed: report.numPassedTests,
    failed: report.numFailedTests,
    skipped: report.numPendingTests + report.numTodoTests,
  }),
});

/** @type {Stage[]} In the order in which they start: the build and the long ones first. */
export const STAGES = [
  { name: 'build', command: () => pnpm('exec', 'turbo', 'run', 'build') },
  vitest('unit', '--project=!storybook*'),
  vitest('stories', '--project=storybook*'),
  { ...vitest('checks', '--config=packages/tooling/vitest.config.ts'), needsBuild: true },
  { name: 'storybook', command: () => tool('storybook', ['build', '-o', 'storybook-static', '--quiet']) },
  { name: 'types', command: () => tool('typescript', ['-p', '.']) },
  { name: 'lint', command: () => tool('eslint', ['--max-warnings=0']) },
  { name: 'format', command: () => tool('prettier', ['--check', '.']) },
  {
    name: 'browser',
    needsBuild: true,
    alone: true,
    command: () =>
      tool('@playwright/test', ['test', '-c', 'apps/e2e', '--workers=2', '--reporter=list,json']),
    count: ({ stats }) => ({
      passed: stats.expected,
      failed: stats.unexpected + stats.flaky,
      skipped: stats.skipped,
    }),
  },
];

/**
 * A stage that fails outside any test, or runs none, still counts as a failure.
 * @param {Stage} stage
 * @param {boolean} ok whether its command succeeded
 * @param {unknown} report what it wrote, if anything
 * @returns {Tally}
 */
export function tally({ count }, ok, report) {
  const counted = count && report ? count(report) : { passed: ok && !count ? 1 : 0, failed: 0, skipped: 0 };
  return ok && counted.passed > 0 ? counted : { ...counted, failed: Math.max(1, counted.failed) };
}
