// @ts-check
import { createMatch, garbageDue, reduceMatch, suggestMoves } from 'kostky/engine';
import { protocol } from './source.js';

/** As a page does. */
export const BATCH_MS = 200;
export const PING_EVERY = 10;
export const SEED = 1;
const PIECES_A_SECOND = 3;
/** Garbage is taken this late, so that the room knows of it even when it is behind. */
const GARBAGE_DELAY_MS = 1500;

/**
 * The messages of two bots' pages in a round that lasts, one for each batch.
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
      /** @type {Parameters<typeof protocol.writeSteps>[0][number][]} */
      const steps = [{ type: 'tick', ms: BATCH_MS }];
      match = reduceMatch(match, { type: 'tick', ms: BATCH_MS, player });
      for (const { rows, hole } of garbageDue(match, player).filter(
        ({ atMs }) => atMs <= ms - GARBAGE_DELAY_MS,
      )) {
        match = reduceMatch(match, { type: 'garbage', rows, hole, player });
        steps.push({ type: 'garbage', rows, hole });
      }
      const isDue = match.games[player].pieces < ((ms - player * 150) * PIECES_A_SECOND) / 1000;
      for (const type of isDue ? suggestMoves(match.games[player], { strength: 5 + player }) : []) {
        match = reduceMatch(match, { type, player });
        steps.push({ type });
      }
      page.messages.push(
        JSON.stringify({ type: 'steps', epoch: 1, from: page.from, steps: protocol.writeSteps(steps) }),
      );
      page.from += steps.length;
    }
    if (match.status !== 'playing')
      throw new Error(`The scripted round ended after ${ms} ms. Choose another seed.`);
  }
  return pages.map(({ messages }) => messages);
}
