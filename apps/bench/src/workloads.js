// @ts-check
import assert from 'node:assert/strict';
import { createGame, createReplay, reduce, suggestMoves } from 'kostky/engine';

/** @typedef {'left' | 'right' | 'rotateCw' | 'hardDrop'} CommonMove what both games can do */

/** @type {Record<CommonMove, string>} */
export const KEYS = { left: 'ArrowLeft', right: 'ArrowRight', rotateCw: 'ArrowUp', hardDrop: 'Space' };

/**
 * Moves that each change the picture and lock nothing.
 * @type {(count: number) => CommonMove[]}
 */
export const shiftsAndTurns = (count) =>
  Array.from({ length: count }, (_, index) =>
    index % 3 === 2 ? 'rotateCw' : index % 6 < 3 ? 'left' : 'right',
  );

/**
 * @param {number} turns
 * @param {number} shifts negative to the left
 * @returns {CommonMove[]}
 */
export const placePiece = (turns, shifts) => [
  ...Array(turns).fill('rotateCw'),
  ...Array(Math.abs(shifts)).fill(shifts < 0 ? 'left' : 'right'),
  'hardDrop',
];

/**
 * A game in which the bot makes ten moves a second under real gravity.
 * @param {number} minutes
 * @returns {{ replay: string, end: import('kostky/engine').GameState }}
 */
export function playForMinutes(minutes) {
  const options = { seed: 1 };
  /** @type {import('kostky/engine').Action[]} */
  const actions = [];
  let state = createGame(options);
  /** @type {(action: import('kostky/engine').Action) => void} */
  const apply = (action) => {
    actions.push(action);
    state = reduce(state, action);
  };

  apply({ type: 'start' });
  while (state.elapsedMs < minutes * 60_000) {
    const [type] = suggestMoves(state);
    assert(type, `The bot topped out after ${state.elapsedMs} ms.`);
    apply({ type });
    apply({ type: 'tick', ms: 100 });
  }
  return { replay: createReplay(options, actions), end: state };
}
