// @ts-check
import assert from 'node:assert/strict';
import { createGame, findPerfectClear, formatBoard, nextPieces, reduce, solveInSteps } from 'kostky/engine';
import { median, rounded, spread } from '../samples.js';

/** @typedef {import('kostky/engine').GameState} GameState */

/** Four rows as openers leave them, by the pieces that they lack. */
const CASES = [
  {
    pieces: 4,
    targetMs: 5,
    seeds: 100,
    boards: [
      'GGG.....GG GGG....GGG GGG...GGGG GGG....GGG',
      'GGGGGG.... GGGGGG.... GGGGGG.... GGGGGG....',
      'GGGG...... GGGGGG.... GGGGGGG... GGGGGGG...',
    ],
  },
  {
    pieces: 7,
    targetMs: 100,
    seeds: 40,
    boards: [
      'GGG....... GGG....... GGG....... GGG.......',
      '.......... GG........ GGGG...... GGGGGG....',
      'G......... GG........ GGG.....GG GG......GG',
    ],
  },
];

/**
 * A piece of another bag is in the hold, so that seven are known.
 * @type {(board: string, seed: number) => GameState}
 */
function positionOf(board, seed) {
  const [hold] = nextPieces(createGame({ rules: 'modern', seed: -1 - seed }));
  const setup = { board: board.replaceAll(' ', '\n'), hold };
  return reduce(createGame({ rules: 'modern', seed, setup }), { type: 'start' });
}

/** @type {(state: GameState, pieces: number) => { ms: number, isSolved: boolean }} */
function timeSearch(state, pieces) {
  const startedAt = performance.now();
  const solution = findPerfectClear(state);
  const ms = performance.now() - startedAt;
  if (solution) {
    const end = solution.flat().reduce((game, type) => reduce(game, { type }), state);
    assert.equal(end.pieces, pieces, 'A solution has another number of pieces.');
    assert.doesNotMatch(formatBoard(end), /\w/, 'A solution left cells on the board.');
  }
  return { ms, isSolved: !!solution };
}

/** @type {(state: GameState) => number} */
function longestStepMs(state) {
  const steps = solveInSteps(state, { type: 'perfectClear', rows: 4 });
  for (let longest = 0; ;) {
    const startedAt = performance.now();
    const { done } = steps.next();
    longest = Math.max(longest, performance.now() - startedAt);
    if (done) return longest;
  }
}

/** @type {import('../report.js').Benchmark} */
export async function measure() {
  return CASES.flatMap(({ pieces, targetMs, seeds, boards }) => {
    const states = boards.flatMap((board) =>
      Array.from({ length: seeds }, (_, seed) => positionOf(board, seed)),
    );
    // This round also warms up.
    const steps = states.map(longestStepMs);
    const searches = states.map((state) => timeSearch(state, pieces));
    const all = searches.map(({ ms }) => ms);
    const unsolved = searches.filter(({ isSolved }) => !isSolved).map(({ ms }) => ms);
    return [
      {
        figure: `findPerfectClear with ${pieces} pieces to place, ms`,
        kostky: `${spread(all)}, worst ${rounded(Math.max(...all))}`,
        target: `< ${targetMs}`,
        met: median(all) < targetMs,
      },
      {
        figure: `The ${unsolved.length} of those ${all.length} with no solution, ms`,
        kostky: spread(unsolved),
      },
      { figure: `The longest step of a search for ${pieces} pieces, ms`, kostky: spread(steps) },
    ];
  });
}
