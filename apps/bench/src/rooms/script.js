// @ts-check
import { createMatch, garbageDue, reduceMatch, suggestMoves } from 'kostky/engine';

export const BATCH_MS = 100;
export const SEED = 1;
const PIECES_A_SECOND = 3;
/** Garbage is taken this late, so that the room knows of it even when it is behind. */
const GARBAGE_DELAY_MS = 1500;

/** @type {Record<import('kostky/engine').Move, string>} */
const LETTERS = {
  left: 'L',
  right: 'R',
  softDrop: 'S',
  hardDrop: 'D',
  rotateCw: 'C',
  rotateCcw: 'A',
  rotate180: 'F',
  hold: 'H',
};

/**
 * The messages of two bots' pages in a round that lasts, one for every 100 ms.
 * @param {number} seconds
 * @returns {string[][]} for each player
 */
export function writeScript(seconds) {
  let match = reduceMatch(createMatch({ seed: SEED, clocks: 'separate' }), { type: 'start' });
  const pages = /** @type {const} */ ([0, 1]).map((player) => ({
    player,
    from: 0,
    messages: /** @type {string[]} */ ([]),
  }));

  for (let ms = BATCH_MS; ms <= seconds * 1000; ms += BATCH_MS) {
    for (const page of pages) {
      const { player } = page;
      const steps = [`${BATCH_MS}t`];
      match = reduceMatch(match, { type: 'tick', ms: BATCH_MS, player });
      for (const { rows, hole } of garbageDue(match, player).filter(
        ({ atMs }) => atMs <= ms - GARBAGE_DELAY_MS,
      )) {
        match = reduceMatch(match, { type: 'garbage', rows, hole, player });
        steps.push(`${rows}${hole}g`);
      }
      const isDue = match.games[player].pieces < ((ms - player * 150) * PIECES_A_SECOND) / 1000;
      for (const type of isDue ? suggestMoves(match.games[player], { strength: 5 + player }) : []) {
        match = reduceMatch(match, { type, player });
        steps.push(LETTERS[type]);
      }
      page.messages.push(JSON.stringify({ type: 'steps', epoch: 1, from: page.from, steps: steps.join('') }));
      page.from += steps.length;
    }
    if (match.status !== 'playing')
      throw new Error(`The scripted round ended after ${ms} ms. Choose another seed.`);
  }
  return pages.map(({ messages }) => messages);
}
