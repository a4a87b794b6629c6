import { createGame, createReplay, reduce, type Action } from '@kostky/engine';
import { expect, it } from 'vitest';
import { resolveConfig } from '../config.ts';
import { longGame, playGame } from '../testing/games.ts';
import { checkSubmission } from './check.ts';

const { limits } = resolveConfig({});
const check = (replay: string, more = {}) =>
  checkSubmission({ body: JSON.stringify({ name: 'Eva', replay, ...more }), options: {}, limits });

it.each([5000, 200_000])('a short game padded with %i moves is refused', (moves) => {
  expect(check(longGame({ seed: 'a' }, moves))).toMatchObject({
    reason: 'tooFast',
    message: 'The game has more than 1000 moves a second.',
  });
});

it('a game with instant repeat and soft drop, at the highest speed allowed, is accepted', () => {
  const actions: Action[] = [];
  let state = createGame({ seed: 'a' });
  const act = (action: Action) => (actions.push(action), (state = reduce(state, action)));
  act({ type: 'start' });
  while (!state.outcome) {
    act({ type: 'tick', ms: 100 });
    const { pieces } = state;
    for (const type of ['left', 'right', 'left', 'right', 'softDrop', 'hardDrop'] as const) {
      for (let repeat = 0; repeat < 20 && state.pieces === pieces; repeat++) act({ type });
    }
  }
  expect(check(createReplay({ seed: 'a' }, actions)).ok).toBe(true);
});

it('padding that is no move is not kept', () => {
  const { replay } = playGame({ seed: 'a' });
  const padded = check(`${replay}${' \u200b\n'.repeat(1000)}`, {
    name: 'Eva'.padEnd(5000),
    extra: 'x'.repeat(5000),
  });
  expect(padded).toEqual(check(replay));
  expect(padded).toMatchObject({ value: { name: 'Eva', replay } });
});
