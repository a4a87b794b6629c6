// @vitest-environment node
import { createGame, reduce, solveInSteps } from 'kostky/engine';
import { expect, it } from 'vitest';
import { findBuildOrder } from './build-order.ts';

const rowsIn = (picture: string) => picture.trim().split(/\s+/);

it.each([
  ['an opener', 'LLL.....SS LOO....SST JOO...ZZTT JJJ....ZZT'],
  ['a perfect clear on grey cells', 'GGGGGGIIII GGGGGGOOLG GGGGGGOOLG GGGGGGGGLL'],
  ['a T under its roof', 'GGG....... GGTTTGGGGG GGGTGGGGGG'],
  ['a piece that a cleared row splits', 'OO........ GGGGGGIIII OO....GGGG'],
])('orders %s so that the solver can build it', (_, picture) => {
  const shape = rowsIn(picture).join('\n');
  const setup = { board: shape.replace(/[IJLOSTZ]/g, '.'), queue: findBuildOrder(rowsIn(picture)) };
  const game = reduce(createGame({ rules: 'modern', setup }), { type: 'start' });
  const steps = solveInSteps(game, { type: 'shape', shape }, { previews: setup.queue!.length });
  let step = steps.next();
  while (!step.done) step = steps.next();
  expect(step.value).toHaveLength(shape.match(/[IJLOSTZ]/g)!.length / 4);
});

it.each([
  ['grey cells alone', 'GGGG......'],
  ['a piece in the wrong colour', 'TTTT......'],
  ['a piece in the air', 'IIII...... ..........'],
  ['more than fifteen pieces', 'IIIIIIII.. '.repeat(8)],
])('finds none for %s', (_, picture) => expect(findBuildOrder(rowsIn(picture))).toBeUndefined());
