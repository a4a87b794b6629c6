// Replays freeze all of this file: a change here changes every seeded game.

/** 32-bit FNV-1a over UTF-16 code units. Pass an earlier result as `sum` to carry on from it. */
export function hash(text: string, sum = 0x811c9dc5): number {
  for (let index = 0; index < text.length; index++) sum = Math.imul(sum ^ text.charCodeAt(index), 0x01000193);
  return sum;
}

/** The state of a Mulberry32 generator. */
export interface Dice {
  random: number;
}

/** Advances the generator and gives a number from 0 to `count - 1`. */
export function draw(dice: Dice, count: number): number {
  let bits = (dice.random = (dice.random + 0x6d2b79f5) | 0);
  bits = Math.imul(bits ^ (bits >>> 15), bits | 1);
  bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
  return ((bits ^ (bits >>> 14)) >>> 0) % count;
}
