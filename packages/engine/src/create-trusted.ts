import { buildGame } from './build.ts';
import { readOptions } from './options.ts';
import type { GameOptions, GameState } from './types.ts';

/**
 * `createGame` for a bundle that cannot afford all its checks. It takes custom rules, `gravity`, `setup.active`
 * and `setup.lines` on trust and without a copy, and ignores unknown fields.
 */
export const createTrustedGame = (options?: GameOptions): GameState => buildGame(readOptions(options));
