// @ts-check
import assert from 'node:assert/strict';
import { createGame, reduce, suggestMoves } from 'kostky/engine';
import { isHigherThan, placeByBot, RULES } from '../bot-play.js';
import { cpuMsPerCall, interleave, rounded, spread } from '../samples.js';

const POSITIONS = 1000;
const FREE_ROWS = 10;
const GAMES = 20;

/** @type {(rules: (typeof RULES)[number]) => import('kostky/engine').GameState[]} */
function positionsOf(rules) {
  let state = reduce(createGame({ rules }), { type: 'start' });
  const positions = Array.from({ length: POSITIONS }, () => (state = placeByBot(state)));
  assert.equal(state.pieces, POSITIONS, `The bot did not place every piece in ${rules}.`);
  return positions;
}

/** @type {(seed: number) => number} */
function linesInFreeRows(seed) {
  let state = reduce(createGame({ rules: 'simple', seed }), { type: 'start' });
  while (state.status === 'playing' && !isHigherThan(state, FREE_ROWS)) state = placeByBot(state);
  return state.lines;
}

/** @type {import('../report.js').Benchmark} */
export async function measure() {
  const positions = Object.fromEntries(RULES.map((rules) => [rules, positionsOf(rules)]));
  const speeds = await interleave(
    7,
    positions,
    (states) => POSITIONS / cpuMsPerCall(() => states.forEach((state) => suggestMoves(state)), 150),
  );
  const lines = Array.from({ length: GAMES }, (_, seed) => linesInFreeRows(seed));
  const mean = lines.reduce((sum, count) => sum + count) / GAMES;
  return [
    ...Object.entries(speeds).map(([rules, samples]) => ({
      figure: `Bot in ${rules}, thousand decisions a second`,
      kostky: spread(samples),
    })),
    {
      figure: `Bot in simple, mean lines in ${FREE_ROWS} free rows (${GAMES} games)`,
      kostky: `${rounded(mean)}, median ${spread(lines)}`,
    },
  ];
}
