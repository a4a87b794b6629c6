// The bracket of a knock-out: who meets whom, and who ends where.
import type { Pair } from '../match/types.ts';
import { draw, hash } from '../random.ts';
import { orderBy } from './places.ts';

export interface Pairing {
  /** The second is `null` for a bye. */
  readonly players: readonly [number, number | null];
  readonly winner: number | null;
  /** How long the loser held out. It orders those who went out at the same stage. */
  readonly lastedMs: number;
}

/** The stages so far. A new one is added once the last is decided. */
export type Knockout = readonly (readonly Pairing[])[];

const pairingOf = (first: number, second: number | null = null): Pairing => ({
  players: [first, second],
  winner: second === null ? first : null,
  lastedMs: 0,
});

/** The ranks in the order of a bracket of `size`, in which the best meet last. */
function bracketOrder(size: number): number[] {
  return size === 1 ? [0] : bracketOrder(size / 2).flatMap((rank) => [rank, size - 1 - rank]);
}

const inPairs = <Item>(items: readonly Item[]): Pair<Item>[] =>
  Array.from({ length: items.length / 2 }, (_, index) => [items[2 * index]!, items[2 * index + 1]!]);

/** The first stage for two or more players. Byes go to those with most `points`, or else by lot. */
export function createKnockout(points: readonly number[], seed: number | string): Knockout {
  const dice = { random: hash(`${seed}:lots`) };
  const ranked = orderBy(points, (own) => [own, draw(dice, 2 ** 30)]);
  const size = 2 ** Math.ceil(Math.log2(points.length));
  return [inPairs(bracketOrder(size)).map(([better, worse]) => pairingOf(ranked[better]!, ranked[worse]))];
}

/** The knock-out after a duel of its last stage. */
export function decideDuel(knockout: Knockout, winner: number, lastedMs: number): Knockout {
  const stage = knockout
    .at(-1)!
    .map((pairing) =>
      pairing.winner === null && pairing.players.includes(winner)
        ? { ...pairing, winner, lastedMs }
        : pairing,
    );
  const stages = [...knockout.slice(0, -1), stage];
  if (stage.length === 1 || stage.some((pairing) => pairing.winner === null)) return stages;
  return [...stages, inPairs(stage).map(([first, second]) => pairingOf(first.winner!, second.winner))];
}

export function championOf(knockout: Knockout): number | null {
  const stage = knockout.at(-1)!;
  return stage.length === 1 ? stage[0]!.winner : null;
}

/** The players from the best down: by the stage that they reached, then by how long they held out in it. */
export function knockoutOrder(knockout: Knockout): number[] {
  const reached: number[][] = [];
  knockout.forEach((stage, number) => {
    for (const { players, winner, lastedMs } of stage) {
      for (const player of players) {
        if (player !== null)
          reached[player] = [number, winner === player ? 2 : Number(winner === null), lastedMs];
      }
    }
  });
  return orderBy(reached, (figures) => figures);
}
