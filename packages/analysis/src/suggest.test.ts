import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createGame, modern, type GameOptions } from '@kostky/rules';
import { suggestMoves } from './index.ts';
import { anyOptions, anySteps, runs } from '../../rules/src/testing/arbitraries.ts';
import {
  after,
  ALL_TYPES,
  at,
  botGame,
  eventOf,
  play,
  rows,
  RULE_SETS,
  stack,
  times,
} from '../../rules/src/testing/play.ts';

function follow(options: GameOptions) {
  const game = play(options);
  return after(game, ...suggestMoves(game));
}

it.each(RULE_SETS)('survives 2,000 pieces of %s', (rules) => {
  expect(botGame({ rules, seed: 'bot' }, 2000).game).toMatchObject({ status: 'playing', pieces: 2000 });
});

it('has nothing to say unless the game is being played', () => {
  expect([createGame(), play({}, 'pause'), play({}, 1e9)].map(suggestMoves)).toEqual([[], [], []]);
});

it('gives moves that all happen, and of which only the last locks, from any position', () => {
  fc.assert(
    fc.property(anyOptions, anySteps, (options, steps) => {
      let game = play(options);
      for (const step of steps.slice(0, 40)) {
        game = after(game, step);
        if (game.outcome) return;
        const moves = suggestMoves(game, { strength: 1 + (game.pieces % 5) });
        let ahead = game;
        for (const move of moves) {
          expect(ahead.pieces).toBe(game.pieces);
          const before = ahead;
          ahead = after(ahead, move);
          expect(ahead).not.toBe(before);
        }
        expect(moves.at(-1)).toBe('hardDrop');
      }
    }),
    runs(50),
  );
});

it('takes the shortest way', () => {
  const game = play({ setup: { board: rows(4, 'GGGGGGG.GG'), queue: 'I' } });
  expect(suggestMoves(game)).toEqual(['rotateCw', 'right', 'right', 'hardDrop']);
});

it.each(RULE_SETS)('tucks a piece under an overhang in %s', (rules) => {
  const board = `
    GG........
    ....GGGGGG
    ....GGGGGG`;
  const game = follow({ rules, setup: { board, queue: 'OO' } });
  expect(stack(game)).toBe('GG........\nOO..GGGGGG\nOO..GGGGGG');
});

it('spins a T into a slot that only a kick reaches', () => {
  const board = `
    GG........
    G.........
    G.GGGGGGGG
    G..GGGGGGG
    G.GGGGGGGG`;
  const game = follow({ rules: 'modern', setup: { board, queue: 'TT' } });
  expect(eventOf(game, 'clear')).toMatchObject({ spin: 'full', rows: [17, 18, 19] });
});

it('does not plan further than the lock resets reach', () => {
  const setup = { board: 'GGGGGGGG..\nGGGGGGGG..', active: at('O', 0, 1, 16) };
  const game = play({ rules: { ...modern, hold: false }, setup }, ...times(6, 'left', 'right'));
  expect(suggestMoves(game).length).toBeLessThanOrEqual(3);
});

it('holds for a better piece, but only for one that the player can see', () => {
  const setup = { board: rows(4, 'GGGGGGGGG.'), queue: 'SI' };
  expect(follow({ rules: 'modern', setup }).lines).toBe(4);
  expect(suggestMoves(play({ rules: { ...modern, previews: 0 }, setup }))).not.toContain('hold');
});

it('does not peek at a piece that the rules hide', () => {
  const board = rows(17, 'GGG.GGGGG.');
  const plans = ALL_TYPES.map((next) =>
    suggestMoves(play({ rules: 'simple', setup: { board, queue: `L${next}` } })).join(),
  );
  expect(new Set(plans).size).toBe(1);
});

it('stays under a ceiling that it is told of', () => {
  let game = play({ seed: 'low' });
  let highest = 0;
  while (game.pieces < 300) {
    game = after(game, ...suggestMoves(game, { ceiling: 6 }));
    highest = Math.max(highest, stack(game).split('\n').length);
  }
  expect(highest).toBeLessThanOrEqual(6);
});
