import { buildGame } from './build.ts';
import { resolveOptions } from './strict-options.ts';
import type { GameOptions, GameState } from './types.ts';

/**
 * Makes a game with the status `'ready'`.
 * @throws If an option is bad. The error names it and says what is allowed.
 */
export function createGame(options?: GameOptions): GameState {
  return buildGame(resolveOptions(options));
}
