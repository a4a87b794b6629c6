import { afterEach, describe, expect, it, vi } from 'vitest';
import { attempt, node, run } from './commands.js';
import { describeMachine, lacks } from './programs.js';
import { isSupportedNode } from './set-up.js';
import { tally } from './tally.js';

const vitest = (numPassedTests, numFailedTests) => ({
  numPassedTests,
  numFailedTests,
  numPendingTests: 0,
  numTodoTests: 0,
});

it.each([
  ['a clean lint', true, undefined, 1, 0],
  ['a failed lint', false, undefined, 0, 1],
  ['passing tests', true, vitest(7, 0), 7, 0],
  ['failing tests', false, vitest(4, 3), 4, 3],
  ['an error outside any test', false, vitest(7, 0), 7, 1],
  ['a run that found no tests', true, vitest(0, 0), 0, 1],
  ['a crash before the report', false, undefined, 0, 1],
  ['a flaky test', true, { stats: { expected: 5, unexpected: 0, flaky: 1, skipped: 0 } }, 5, 1],
])('counts %s', (_, ok, report, passed, failed) => {
  expect(tally(ok, report)).toMatchObject({ passed, failed });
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

describe('a program that tests need', () => {
  afterEach(() => vi.unstubAllEnvs());
  const setEnv = (values) =>
    Object.entries({ PATH: '', CI: '', FIREFOX_PATH: '', ...values }).forEach(([name, value]) =>
      vi.stubEnv(name, value),
    );

  it('is skipped when it is missing, but not in CI', () => {
    setEnv({});
    expect(lacks('firefox')).toBe(true);
    setEnv({ CI: '1' });
    expect(() => lacks('firefox')).toThrow(/Firefox ESR was not found.*firefox-esr.*FIREFOX_PATH/);
  });

  it('is taken from its variable, which must name a file', () => {
    setEnv({ FIREFOX_PATH: process.execPath });
    expect(lacks('firefox')).toBe(false);
    setEnv({ FIREFOX_PATH: 'no-such-file' });
    expect(() => lacks('firefox')).toThrow('FIREFOX_PATH is "no-such-file"');
  });

  it('ends a cached pass when it arrives', () => {
    setEnv({});
    const without = describeMachine();
    setEnv({ FIREFOX_PATH: process.execPath });
    expect(describeMachine()).not.toBe(without);
  });
});
