// @ts-check
import assert from 'node:assert/strict';
import { createGame, reduce, suggestMoves } from 'kostky/engine';
import { isHigherThan, placeByBot, RULES } from '../bot-play.js';
import { cpuMsPerCall, interleave, rounded, spread } from '../samples.js';

const POSITIONS = 1000;
const CEILING = 10;
/** What the DT-10 controller is published to clear on a board of 10 × 10. */
const DT_10_LINES = 5400;
const GAMES = 20;

/** @type {(rules: (typeof RULES)[number]) => import('kostky/engine').GameState[]} */
function positionsOf(rules) {
  let state = reduce(createGame({ rules }), { type: 'start' });
  const positions = Array.from({ length: POSITIONS }, () => (state = placeByBot(state)));
  assert.equal(state.pieces, POSITIONS, `The bot did not place every piece in ${rules}.`);
  return positions;
}

/**
 * As for the published controllers, the game is lost once a piece sticks out above the ceiling, even if the
 * rows that it clears would bring it back.
 * @type {(seed: number) => number}
 */
function linesUnderCeiling(seed) {
  let state = reduce(createGame({ rules: 'simple', seed }), { type: 'start' });
  for (;;) {
    const next = placeByBot(state, { ceiling: CEILING });
    if (isHigherThan(next, CEILING - (next.lines - state.lines))) return state.lines;
    state = next;
  }
}

/** @type {import('../report.js').Benchmark} */
export async function measure() {
  const positions = Object.fromEntries(RULES.map((rules) => [rules, positionsOf(rules)]));
  const speeds = await interleave(
    7,
    positions,
    (states) => POSITIONS / cpuMsPerCall(() => states.forEach((state) => suggestMoves(state)), 150),
  );
  const lines = Array.from({ length: GAMES }, (_, seed) => linesUnderCeiling(seed));
  const mean = lines.reduce((sum, count) => sum + count) / GAMES;
  return [
    ...Object.entries(speeds).map(([rules, samples]) => ({
      figure: `Bot in ${rules}, thousand decisions a second`,
      kostky: spread(samples),
    })),
    {
      figure: `Bot in simple, mean lines under a ceiling of ${CEILING} rows (${GAMES} games)`,
      kostky: `${rounded(mean)}, median ${spread(lines)}`,
      target: `DT-10's ${rounded(DT_10_LINES)}`,
      met: mean >= DT_10_LINES,
    },
  ];
}
