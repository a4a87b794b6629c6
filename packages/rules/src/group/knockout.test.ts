import fc from 'fast-check';
import { expect, it } from 'vitest';
import { championOf, createKnockout, decideDuel, knockoutOrder } from './knockout.ts';

const byesOf = (points: number[], seed = 0) =>
  createKnockout(points, seed)[0]
    .flatMap(({ players }) => (players[1] === null ? players[0] : []))
    .sort();

it('gives byes to those with most points, or else by lot', () => {
  expect(byesOf([0, 5, 1, 9, 7])).toEqual([1, 3, 4]);
  expect(new Set(Array.from({ length: 20 }, (_, seed) => byesOf([0, 0, 0], seed)[0]))).toEqual(
    new Set([0, 1, 2]),
  );
});

it('takes one duel less than there are players, and places everyone by the stage that they reached', () => {
  fc.assert(
    fc.property(
      fc.array(fc.nat(3), { minLength: 2, maxLength: 100, size: 'max' }),
      fc.infiniteStream(fc.nat(99)),
      (points, dice) => {
        let knockout = createKnockout(points, 1);
        const wentOutAt = points.map(() => Infinity);
        let duels = 0;
        for (; championOf(knockout) === null; duels++) {
          const open = knockout.at(-1)!.filter(({ winner }) => winner === null);
          const { players } = open[dice.next().value % open.length];
          const side = dice.next().value % 2;
          expect(players.map((player) => wentOutAt[player!])).toEqual([Infinity, Infinity]);
          wentOutAt[players[1 - side]!] = knockout.length;
          knockout = decideDuel(knockout, players[side]!, dice.next().value);
        }
        const order = knockoutOrder(knockout);
        const stages = order.map((player) => Math.min(99, wentOutAt[player]));
        expect([duels, order[0], new Set(order).size]).toEqual([
          points.length - 1,
          championOf(knockout),
          points.length,
        ]);
        expect(stages).toEqual([...stages].sort((a, b) => b - a));
      },
    ),
    { seed: 24, numRuns: 40 },
  );
});
