// @ts-check
import { createBot, createGame, reduce } from 'kostky/engine';
import { exact, rounded } from '../samples.js';

const SEEDS = 10;
const PIECES = 500;
const PIECES_UNDER_GARBAGE = 2000;
/** The rows that arrive before each of ten pieces in turn. */
const GARBAGE = [0, 0, 1, 0, 0, 0, 0, 2, 0, 0];

/** @typedef {import('kostky/engine').GameState} GameState */

const cpuMs = () => {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
};

/**
 * Plays at the bot's own pace, under gravity.
 * @param {number} seed
 * @param {number} pieces
 * @param {(state: GameState) => GameState} beforePiece
 */
function playAlone(seed, pieces, beforePiece = (state) => state) {
  const bot = createBot();
  /** @type {number[]} */
  const stepsMs = [];
  let state = reduce(createGame({ rules: 'modern', versus: true, seed }), { type: 'start' });
  let sent = 0;
  while (state.status === 'playing' && state.pieces < pieces) {
    state = reduce(beforePiece(state), { type: 'tick', ms: Math.round(1000 / bot.piecesPerSecond) });
    for (let done = false; !done;) {
      const before = cpuMs();
      done = bot.think(state);
      stepsMs.push(cpuMs() - before);
    }
    for (const type of bot.moves(state)) state = reduce(state, { type });
    for (const event of state.events) if (event.type === 'clear') sent += event.attack?.sent ?? 0;
  }
  return { state, sent, nodes: bot.nodes, stepsMs };
}

/** @type {(state: GameState) => GameState} */
function withGarbage(state) {
  const rows = GARBAGE[state.pieces % GARBAGE.length];
  // A multiplicative hash scatters the holes.
  const hole = (Math.imul(state.pieces, 0x9e3779b1) >>> 16) % 10;
  return rows ? reduce(state, { type: 'garbage', rows, hole }) : state;
}

/** @type {(values: number[]) => number} */
const sum = (values) => values.reduce((total, value) => total + value, 0);

/** @type {import('../report.js').Benchmark} */
export async function measure() {
  const games = Array.from({ length: SEEDS }, (_, seed) => playAlone(seed, PIECES));
  const attack = sum(games.map(({ sent }) => sent)) / (SEEDS * PIECES);
  const stepsMs = games.flatMap((game) => game.stepsMs).sort((a, b) => a - b);
  const msPerMove = sum(stepsMs) / sum(games.map(({ state }) => state.pieces));
  const slowStepMs = stepsMs[Math.floor(stepsMs.length * 0.999)] ?? NaN;
  const dug = playAlone(0, PIECES_UNDER_GARBAGE, withGarbage).state;
  return [
    {
      figure: `Attacking bot, rows sent a piece (${SEEDS} × ${PIECES} pieces)`,
      kostky: rounded(attack),
      target: '≥ 0.65, aim 0.8',
      met: attack >= 0.65,
    },
    { figure: 'Attacking bot, ms a move', kostky: rounded(msPerMove), target: '≤ 35', met: msPerMove <= 35 },
    {
      figure: 'Attacking bot, thousand nodes a second',
      kostky: rounded(sum(games.map(({ nodes }) => nodes)) / sum(stepsMs)),
    },
    {
      figure: 'Attacking bot, ms a step, 99.9th percentile',
      kostky: rounded(slowStepMs),
      target: '≤ 8',
      met: slowStepMs <= 8,
    },
    {
      figure: 'Attacking bot, pieces under 0.3 rows of garbage each',
      kostky: exact(dug.pieces),
      target: exact(PIECES_UNDER_GARBAGE),
      met: dug.status === 'playing',
    },
  ];
}
