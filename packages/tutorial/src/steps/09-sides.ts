import { COLUMNS } from './02-grid.ts';
import { cellsOf, move, testGame, type Game } from './05-shape.ts';
import { startClock, startGame } from './06-tick.ts';
import { collides, fall } from './07-landing.ts';
import { listen, type Keys } from './08-keys.ts';

export function fits(game: Game): boolean {
  const inside = cellsOf(game.shape).every(({ x }) => x >= 0 && x < COLUMNS);
  return inside && !collides(game);
}

export function shift(game: Game, dx: number): Game {
  const attempt = move(game, dx, 0);
  return fits(attempt) ? attempt : game;
}

export const sideKeys: Keys = {
  ArrowLeft: (game) => shift(game, -1),
  ArrowRight: (game) => shift(game, 1),
};

export function run(stage: HTMLElement, stop: AbortSignal): void {
  const apply = startGame(stage, testGame);
  startClock(apply, fall, stop);
  listen(stage, apply, { ...sideKeys, ArrowDown: fall }, stop);
}
