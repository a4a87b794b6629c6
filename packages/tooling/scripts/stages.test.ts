import { expect, it } from 'vitest';
import { attempt, node, run } from './commands.js';
import { isSupportedNode } from './set-up.js';
import { STAGES, tally } from './stages.js';

const stage = (name) => STAGES.find((each) => each.name === name);
const vitest = (numPassedTests, numFailedTests) => ({
  numPassedTests,
  numFailedTests,
  numPendingTests: 0,
  numTodoTests: 0,
});

it.each([
  ['a clean lint', 'lint', true, undefined, 1, 0],
  ['a failed lint', 'lint', false, undefined, 0, 1],
  ['passing tests', 'unit', true, vitest(7, 0), 7, 0],
  ['failing tests', 'unit', false, vitest(4, 3), 4, 3],
  ['an error outside any test', 'unit', false, vitest(7, 0), 7, 1],
  ['a run that found no tests', 'unit', true, vitest(0, 0), 0, 1],
  ['a crash before the report', 'unit', false, undefined, 0, 1],
  ['a flaky test', 'browser', true, { stats: { expected: 5, unexpected: 0, flaky: 1, skipped: 0 } }, 5, 1],
])('counts %s', (_, name, ok, report, passed, failed) => {
  expect(tally(stage(name), ok, report)).toMatchObject({ passed, failed });
});

it('names the stages when asked for an unknown one, and still ends with the count', async () => {
  const { ok, output } = await attempt(node('packages/tooling/scripts/test.js', 'lnit'), { capture: true });
  expect(ok).toBe(false);
  expect(output).toMatch(/no stage "lnit".* lint,/);
  expect(output).toContain('0 passed, 1 failed');
});

it('says which program is missing', async () => {
  await expect(run(['kostky-no-such-program'])).rejects.toThrow('kostky-no-such-program did not start');
});

it('knows the Node releases that the tools accept', () => {
  const versions = ['18.20.0', '20.9.0', '20.19.0', '21.7.0', '22.12.0', '22.13.0', '24.0.0', '25.1.0'];
  expect(versions.filter(isSupportedNode)).toEqual(['20.19.0', '22.13.0', '24.0.0', '25.1.0']);
});
