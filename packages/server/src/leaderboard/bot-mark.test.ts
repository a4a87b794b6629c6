import { createGame, createReplay, reduce, suggestMoves, type Action } from '@kostky/engine';
import { expect, it } from 'vitest';
import { findBotMark } from './bot-mark.ts';

/** Every third piece of a player who `errs` goes one cell aside. */
function play({
  errs,
  msBefore,
}: {
  errs: boolean;
  msBefore: (piece: number, move: number) => number;
}): string {
  const options = { rules: 'modern', seed: 5 } as const;
  const actions: Action[] = [{ type: 'start' }];
  let state = reduce(createGame(options), actions[0]!);
  for (let piece = 0; piece < 30; piece++) {
    const moves = suggestMoves(state);
    if (errs && piece % 3 === 0) moves.splice(-1, 0, piece % 2 ? 'left' : 'right');
    for (const [move, type] of moves.entries()) {
      const ms = msBefore(piece, move);
      const next: Action[] = ms ? [{ type: 'tick', ms }, { type }] : [{ type }];
      actions.push(...next);
      state = next.reduce(reduce, state);
    }
  }
  expect(state.outcome).toBeNull();
  return createReplay(options, actions);
}

const uneven = (piece: number, move: number) => 40 + ((piece * 37 + move * 11) % 60);

it.each([
  ['none', { errs: true, msBefore: uneven }],
  ['places', { errs: false, msBefore: uneven }],
  ['timing', { errs: true, msBefore: (_, move) => (move ? 0 : 400) }],
  ['timing', { errs: true, msBefore: (piece, move) => (move ? 0 : 5 * uneven(piece, move)) }],
])('marks game %# as %s', (mark, how) => expect(findBotMark(play(how))).toBe(mark));
