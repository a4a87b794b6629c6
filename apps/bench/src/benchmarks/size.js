// @ts-check
import { BUDGETS, bundle } from '../../../../packages/tooling/checks/bundle.js';
import { exact } from '../samples.js';

/** @type {import('../report.js').Benchmark} */
export const measure = () =>
  Promise.all(
    BUDGETS.map(async ({ name, code, target }) => {
      const { gzipped } = await bundle(code);
      const figure = `Size of ${name}, gzipped bytes`;
      return { figure, kostky: exact(gzipped), target: `≤ ${exact(target)}`, met: gzipped <= target };
    }),
  );
