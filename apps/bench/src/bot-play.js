// @ts-check
import { cellAt, reduce, suggestMoves } from 'kostky/engine';

/** @typedef {import('kostky/engine').GameState} GameState */

export const RULES = /** @type {const} */ (['classic', 'simple', 'modern']);

/** @type {(state: GameState, options?: import('kostky/engine').BotOptions) => GameState} */
export const placeByBot = (state, options) =>
  suggestMoves(state, options).reduce((now, type) => reduce(now, { type }), state);

/** @type {(state: GameState, rows: number) => boolean} */
export function isHigherThan(state, rows) {
  // A clear leaves no empty row inside the stack, so one row tells.
  for (let x = 0; x < 10; x++) if (cellAt(state, x, 19 - rows)) return true;
  return false;
}
