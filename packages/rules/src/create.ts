import { buildGame } from './build.ts';
import { resolveOptions } from './options.ts';
import type { GameOptions, GameState } from './types.ts';

/**
 * Makes a game with the status `'ready'`.
 * @throws If an option is bad. The error names it and says what is allowed.
 */
export function createGame(options?: GameOptions): GameState {
  return buildGame(resolveOptions(options));
}

/**
 * `createGame` for a live page, which a harmless slip must not bring down. An unknown field is dropped and a
 * value with a plain meaning is mended; `report` gets the message that `createGame` would have thrown.
 * @throws If an option would hang or corrupt the game.
 */
export function createGameLeniently(options: GameOptions, report: (message: string) => void): GameState {
  return buildGame(resolveOptions(options, ({ message }) => report(message)));
}
