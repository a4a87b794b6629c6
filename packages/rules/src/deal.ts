import { WIDTH } from './board.ts';
import { draw, hash } from './random.ts';
import type { Position } from './state.ts';

/** Adds seven pieces to the queue of a position that may be changed, and drops those already dealt. */
export function refill(position: Position): void {
  const kinds = (position.kinds = position.kinds.slice(position.next));
  const start = kinds.length;
  position.next = 0;
  for (let kind = 0; kind < 7; kind++) {
    if (position.options.rules.randomizer === 'bag') {
      // The inside-out Fisher–Yates shuffle.
      const place = start + draw(position, kind + 1);
      kinds.push(kinds[place] ?? kind);
      kinds[place] = kind;
    } else {
      kinds.push(draw(position, 7));
    }
  }
}

/** Takes the next piece from the queue, which stays long enough for six previews. */
export function takeNext(position: Position): number {
  if (position.kinds.length - position.next < 7) refill(position);
  return position.kinds[position.next++]!;
}

/** Rows of garbage in notation, from the top. Their own generator keeps the pieces the same in every mode. */
export function dealGarbage(seed: number | string, count: number): string[] {
  const dice = { random: hash(`${seed}:garbage`) };
  const rows: string[] = [];
  for (let row = 0, hole = 0; row < count; row++) {
    hole = row ? (hole + 1 + draw(dice, WIDTH - 1)) % WIDTH : draw(dice, WIDTH);
    rows.unshift(`${'G'.repeat(hole)}.`.padEnd(WIDTH, 'G'));
  }
  return rows;
}
