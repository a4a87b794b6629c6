// @ts-check
import { BUDGETS, bundle } from '../../../../packages/tooling/checks/bundle.js';
import { bareElement, ELEMENT_TARGET } from '../../../../packages/tooling/checks/element.js';
import { exact } from '../samples.js';

/** @type {(name: string, gzipped: number, target: number) => import('../report.js').Row} */
const rowOf = (name, gzipped, target) => ({
  figure: `Size of ${name}, gzipped bytes`,
  kostky: exact(gzipped),
  target: `≤ ${exact(target)}`,
  met: gzipped <= target,
});

/** @type {import('../report.js').Benchmark} */
export const measure = async () => [
  ...(await Promise.all(
    BUDGETS.map(async ({ name, code, target }) => rowOf(name, (await bundle(code)).gzipped, target)),
  )),
  rowOf('the bare element, with its runtime', bareElement().gzipped, ELEMENT_TARGET),
];
