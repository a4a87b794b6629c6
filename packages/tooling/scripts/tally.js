// @ts-check

/** @typedef {{ passed: number, failed: number, skipped: number }} Tally */

/**
 * Counts one task. A task that fails outside any test, or runs none, still counts as a failure.
 * @param {boolean} ok whether its command succeeded
 * @param {any} [report] Vitest's or Playwright's; a task that has none counts as one test
 * @returns {Tally}
 */
export function tally(ok, report) {
  const { stats } = report ?? {};
  const counted = stats
    ? { passed: stats.expected, failed: stats.unexpected + stats.flaky, skipped: stats.skipped }
    : report
      ? {
          passed: report.numPassedTests,
          failed: report.numFailedTests,
          skipped: report.numPendingTests + report.numTodoTests,
        }
      : { passed: ok ? 1 : 0, failed: 0, skipped: 0 };
  return ok && counted.passed > 0 ? counted : { ...counted, failed: Math.max(1, counted.failed) };
}
