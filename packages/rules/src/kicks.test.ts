import { describe, expect, it } from 'vitest';
import { activePiece, type Cell, type Piece, type PieceType } from './index.ts';
import { at, play, rows, after } from './testing/play.ts';
import { cellsOf, srsKicks, TURNS } from './testing/srs.ts';

const has = (cells: Cell[], x: number, y: number) => cells.some((cell) => cell.x === x && cell.y === y);

/** A solid board with only these cells cut out. */
const carved = (cells: Cell[]) =>
  Array.from({ length: 20 }, (_, y) =>
    Array.from({ length: 10 }, (_, x) => (has(cells, x, y) ? '.' : 'G')).join(''),
  ).join('\n');

const turns = ([0, 1, 2, 3] as const).flatMap((from) =>
  (['rotateCw', 'rotateCcw', 'rotate180'] as const).map((move) => ({
    from,
    move,
    to: ((from + TURNS[move]) % 4) as Piece['rotation'],
  })),
);

describe.each(['JLSTZ', 'I'])('the kicks of %s', (types) => {
  it.each(turns)('are each taken, in order, from $from to $to', ({ from, move, to }) => {
    const kicks = srsKicks(types[0] as PieceType, from, to);
    const taken = new Set<number>();
    for (const type of [...types] as PieceType[]) {
      const active = at(type, from, 3, 8);
      const places = kicks.map(([dx, dy]) => at(type, to, 3 + dx, 8 + dy));
      // Make room for each pair of kicks: the earliest that fits must win.
      for (const [index, one] of places.entries()) {
        for (const other of places.slice(index)) {
          const room = [active, one, other].flatMap(cellsOf);
          const first = places.findIndex((place) => cellsOf(place).every(({ x, y }) => has(room, x, y)));
          expect(
            activePiece(play({ rules: 'modern', setup: { board: carved(room), active } }, move)),
          ).toEqual(places[first]);
          taken.add(first);
        }
      }
    }
    expect(taken.size).toBe(kicks.length);
  });
});

describe('an I', () => {
  it.each([
    ['the left wall', at('I', 1, -2, 5), 'rotateCw', at('I', 2, 0, 5)],
    ['the left wall', at('I', 3, -1, 5), 'rotateCcw', at('I', 2, 0, 5)],
    ['the right wall', at('I', 1, 7, 5), 'rotateCw', at('I', 2, 6, 5)],
    ['the right wall', at('I', 3, 8, 5), 'rotateCw', at('I', 0, 6, 5)],
    ['the floor', at('I', 0, 3, 18), 'rotateCw', at('I', 1, 4, 16)],
    ['the floor', at('I', 0, 3, 18), 'rotateCcw', at('I', 3, 2, 16)],
    ['the floor', at('I', 0, 3, 18), 'rotate180', at('I', 2, 3, 17)],
  ] as const)('kicks off %s', (_, active, move, kicked) => {
    expect(activePiece(play({ rules: 'modern', setup: { active } }, move))).toEqual(kicked);
  });

  it('does not turn deep in a well one cell wide', () => {
    const game = play({
      rules: 'modern',
      setup: { board: rows(8, 'GGGG.GGGGG'), active: at('I', 1, 2, 16) },
    });
    expect(after(game, 'rotateCw', 'rotateCcw')).toBe(game);
  });
});
