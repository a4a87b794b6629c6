import { WIDTH } from './board.ts';
import { draw, hash } from './random.ts';
import type { ResolvedOptions } from './types.ts';

/** The pieces to come. It changes once in seven pieces; `Round.next` says how far into it the game is. */
export interface Queue {
  readonly kinds: readonly number[];
  readonly stream: number;
  readonly draws: number;
}

/** Drops the first `dealt` pieces and adds seven new ones. */
export function refill(
  { kinds: old, stream, draws }: Queue,
  dealt: number,
  { rules }: ResolvedOptions,
): Queue {
  const kinds = old.slice(dealt);
  const start = kinds.length;
  for (let kind = 0; kind < 7; kind++) {
    if (rules.randomizer === 'bag') {
      // The inside-out Fisher–Yates shuffle.
      const place = start + draw(stream, draws++, kind + 1);
      kinds.push(kinds[place] ?? kind);
      kinds[place] = kind;
    } else {
      kinds.push(draw(stream, draws++, 7));
    }
  }
  return { kinds, stream, draws };
}

/** Rows of garbage in notation, from the top. Their own stream keeps the pieces the same in every mode. */
export function dealGarbage(seed: number | string, count: number): string[] {
  const rows: string[] = [];
  for (let row = 0, hole = 0; row < count; row++) {
    const stream = hash(`${seed}:garbage`);
    hole = row ? (hole + 1 + draw(stream, row, WIDTH - 1)) % WIDTH : draw(stream, row, WIDTH);
    rows.unshift(`${'G'.repeat(hole)}.`.padEnd(WIDTH, 'G'));
  }
  return rows;
}
