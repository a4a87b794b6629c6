// @ts-check
import assert from 'node:assert/strict';
import { bundleForProduction } from '../bundle.js';
import { cpuMsPerCall, interleave, median, ratios, spread } from '../samples.js';
import { placePiece } from '../workloads.js';

const PIECES = 2000;
const PEER_ACTIONS = /** @type {const} */ ({
  left: 'MOVE_LEFT',
  right: 'MOVE_RIGHT',
  rotateCw: 'FLIP_CLOCKWISE',
  hardDrop: 'HARD_DROP',
});

function randomMoves() {
  let seed = 1;
  /** @type {(limit: number) => number} */
  const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
  return Array.from({ length: PIECES }, () => placePiece(below(4), below(6) * (below(2) ? 1 : -1))).flat();
}

/** @type {import('../report.js').Benchmark} */
export async function measure() {
  const { js } = await bundleForProduction('engines.js');
  /** @type {typeof import('../engines.js')} */
  const { createGame, reduce, init, update } = await import(`data:text/javascript,${encodeURIComponent(js)}`);
  const moves = randomMoves();
  const actions = moves.map((type) => ({ type }));
  const peerActions = moves.map((move) => PEER_ACTIONS[move]);

  function kostky() {
    let games = 1;
    let state = reduce(createGame(), { type: 'start' });
    for (const action of actions) {
      state = reduce(state, action);
      if (state.status === 'over') state = reduce(state, { type: 'restart', seed: games++ });
    }
    return games;
  }

  function peer() {
    let games = 1;
    let game = init();
    for (const action of peerActions) {
      game = update(game, action);
      if (game.state !== 'LOST') continue;
      game = update(game, 'RESTART');
      games++;
    }
    return games;
  }

  const speeds = await interleave(15, { kostky, peer }, (play) => {
    const ms = cpuMsPerCall(() => {
      // Pieces dropped straight down top out in about 11, and spread at random in about 20.
      const length = PIECES / play();
      assert(length > 15 && length < 30, `A game of ${play.name} lasted ${length} pieces: it missed moves.`);
    });
    return PIECES / ms;
  });
  const ratio = ratios(speeds.kostky, speeds.peer);
  return [
    {
      figure: 'Engine, thousand pieces a second',
      kostky: spread(speeds.kostky),
      peer: spread(speeds.peer),
      ratio: spread(ratio),
      target: '≥ 25 ×',
      met: median(ratio) >= 25,
    },
  ];
}
