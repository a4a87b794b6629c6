import fc from 'fast-check';
import { expect, it } from 'vitest';
import { modern } from '@kostky/rules';
import { PIECE_TYPES, shapeOf, type Game } from '@kostky/rules/internal';
import { runs } from '../../rules/src/testing/arbitraries.ts';
import { play } from '../../rules/src/testing/play.ts';
import { rowOf, toColumns } from './columns.ts';
import { findPlaces, MAX_PLACES, rotationAt, rowAt, spinAt, xAt } from './places.ts';
import { searchLandings } from './search.ts';

const SPINS = ['none', 'mini', 'full'];
const cellsOf = (kind: number, rotation: number, x: number, row: number) =>
  shapeOf(kind, rotation)
    .cells.map((cell) => `${x + cell.x},${row - cell.y}`)
    .join(' ');

function listed({ kind, position }: Game) {
  const places = new Int32Array(MAX_PLACES);
  const count = findPlaces(toColumns(position.board), kind, position.options.rules, true, places);
  return [...places.subarray(0, count)].map(
    (place) => [cellsOf(kind, rotationAt(place), xAt(place), rowAt(place)), spinAt(place)] as const,
  );
}

it('finds the 162 places of an empty board', () => {
  const counts = PIECE_TYPES.map(
    (queue) => listed(play({ rules: 'modern', setup: { queue } }) as Game).length,
  );
  expect(counts).toEqual([17, 34, 34, 9, 17, 34, 17]);
});

it("finds the same places and best spins as the reducer's own moves", () => {
  const anyRow = fc
    .array(fc.constantFrom(...'GG...'), { minLength: 10, maxLength: 10 })
    .map((cells) => cells.join(''));
  const anyRules = fc.constantFrom({ ...modern, lockResets: 0, spawnDrop: false }, {
    ...modern,
    lockResets: 0,
    spawnDrop: false,
    kicks: 'sideways',
    turns: 'clockwise',
  } as const);
  const spins = new Set<string>();
  fc.assert(
    fc.property(
      anyRules,
      fc.array(anyRow, { maxLength: 20, size: 'max' }),
      fc.constantFrom(...'IJLOSTTTZ'),
      (rules, rows, queue) => {
        const game = play({ rules, versus: true, setup: { board: rows.join('\n'), queue } }) as Game;
        const best = new Map<string, string>();
        searchLandings(game, ({ game: { kind, rotation, x } }, y, spin) => {
          const cells = cellsOf(kind, rotation, x, rowOf(y));
          if (SPINS.indexOf(spin) > SPINS.indexOf(best.get(cells)!)) best.set(cells, spin);
          spins.add(spin);
        });
        expect(listed(game).sort()).toEqual([...best].sort());
      },
    ),
    runs(400),
  );
  expect(spins.size).toBe(3);
});
