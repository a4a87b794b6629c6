import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createGame, reduce, type Action } from './index.ts';
import { MOVES } from './moves.ts';
import { fromSnapshot, takeSnapshot } from './snapshot.ts';

it('gives the same game back through JSON', () => {
  const action = fc.constantFrom<Action>(
    ...MOVES.map((type) => ({ type })),
    { type: 'tick', ms: 700 },
    { type: 'garbage', rows: 2, hole: 3 },
  );
  fc.assert(
    fc.property(fc.array(action, { maxLength: 200, size: 'max' }), (actions) => {
      const started = reduce(createGame({ rules: 'modern', versus: true, seed: 3 }), { type: 'start' });
      const game = actions.reduce(reduce, started);
      expect(fromSnapshot(started, JSON.parse(JSON.stringify(takeSnapshot(game))))).toEqual({
        ...game,
        events: [],
      });
    }),
    { seed: 24, numRuns: 30 },
  );
});
