import { expect, it } from 'vitest';
import { activeCells, type Move, type Piece } from '@kostky/rules';
import { PIECE_TYPES, pieceCells, RULES_NAMES } from '@kostky/rules/internal';
import { play } from '../../rules/src/testing/play.ts';
import { fewestPresses, type Press } from './index.ts';

const flat = (cells: { x: number; y: number }[]) => cells.map(({ x, y }) => [x, y - cells[0]!.y]).join(' ');

const PIECES = PIECE_TYPES.flatMap((type) =>
  Array.from(
    { length: 44 },
    (_, index) => ({ type, rotation: index % 4, x: (index >> 2) - 2, y: 0 }) as Piece,
  ),
).filter((piece) => pieceCells(piece).every(({ x }) => x >= 0 && x < 10));
const PLACEMENTS = [...new Map(PIECES.map((piece) => [flat(pieceCells(piece)), piece])).values()];

it.each([
  ["Techmino's", false, [7, 40, 74, 32, 9]],
  ["tetr.js's", true, [7, 43, 83, 29, 0]],
])('agrees with %s table on all 162 placements', (_, halfTurn, counts) => {
  const lengths = PLACEMENTS.map((piece) => fewestPresses(piece, { halfTurn }).length);
  expect(lengths).toHaveLength(162);
  expect(counts.map((_, length) => lengths.filter((each) => each === length).length)).toEqual(counts);
});

it.each(RULES_NAMES)('gives presses that really lead there under %s', (rules) => {
  const movesOf = (press: Press): Move[] =>
    press.startsWith('wall') ? Array(9).fill(press.slice(4).toLowerCase()) : [press as Move];
  for (const piece of PIECES) {
    const moves = fewestPresses(piece, { rules }).flatMap(movesOf);
    const game = play({ rules, setup: { queue: piece.type } }, ...moves);
    expect(flat(activeCells(game))).toBe(flat(pieceCells(piece)));
  }
});

it('goes to the wall and taps back', () => {
  expect(fewestPresses({ type: 'O', rotation: 0, x: 1, y: 18 })).toEqual(['wallLeft', 'right']);
});

it.each([{ type: 'T', rotation: 0, x: 8 }, { type: 'X', rotation: 0, x: 3 }, { type: 'T', x: 3 }, null])(
  'names the fault in %j',
  (piece) => expect(() => fewestPresses(piece as Piece)).toThrow('needs a piece within the walls'),
);
