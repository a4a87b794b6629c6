import type { Step } from '@kostky/protocol';
import { createGame, reduce, type GameState } from '../../engine.ts';
import { worthOf } from '../../versus/screen/pace.ts';

/** Where a game is shown. */
export interface Board {
  getState: () => GameState;
  /** Shows a game, in which no time passes but by `apply`. */
  show: (game: GameState) => void;
  apply: (step: Step) => void;
}

/** The board that this page's player has. */
export interface OwnBoard extends Board {
  /** Shows a ready game, which the player may not begin. */
  prepare: (game: GameState) => void;
  countIn: () => void;
  /** Puts the game on the board into play, whatever has stopped it, and plays it up to its own clock. */
  run: () => void;
  /** Hears every step of the game, with the game that it left. */
  listen: (listener: (step: Step, game: GameState) => void) => () => void;
}

/** How long before a round its boards count in. */
export const COUNT_IN_MS = 1800;

export const readyGame = (seed: number): GameState => createGame({ rules: 'modern', versus: true, seed });

/** A round's game after some steps, and all that its clears were worth. */
export function playSteps(seed: number, steps: readonly Step[]): { game: GameState; attack: number } {
  let game = reduce(readyGame(seed), { type: 'start' });
  let attack = 0;
  for (const step of steps) {
    game = reduce(game, step);
    attack += worthOf(game);
  }
  return { game, attack };
}
