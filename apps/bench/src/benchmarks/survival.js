// @ts-check
import { createGame, reduce } from 'kostky/engine';
import { isHigherThan, placeByBot, RULES } from '../bot-play.js';
import { exact } from '../samples.js';

const PIECES = 20_000;
/** Only `simple` has no bag, and so can deal a long bad run. */
const SEEDS = { classic: 10, simple: 100, modern: 10 };

/** @type {(rules: (typeof RULES)[number]) => import('../report.js').Row} */
function survive(rules) {
  const seeds = SEEDS[rules];
  let survivors = 0;
  let highest = 0;
  for (let seed = 0; seed < seeds; seed++) {
    let state = reduce(createGame({ rules, seed }), { type: 'start' });
    while (state.status === 'playing' && state.pieces < PIECES) {
      state = placeByBot(state);
      while (isHigherThan(state, highest)) highest++;
    }
    if (state.status === 'playing') survivors++;
  }
  return {
    figure: `Bot in ${rules}, games that last ${exact(PIECES)} pieces`,
    kostky: `${survivors} of ${seeds}, worst stack ${highest} rows`,
    target: 'all',
    met: survivors === seeds,
  };
}

/** @type {import('../report.js').Benchmark} */
export const measure = async () => RULES.map(survive);
