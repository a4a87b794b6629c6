import { createGrid } from './02-grid.ts';
import { draw, move, testGame, type Game } from './05-shape.ts';

export const TICK_MS = 400;

// A rule takes the game as it is and returns the game as it should be next.
export type Rule = (game: Game) => Game;
export type Apply = (rule: Rule) => void;

// `show` is `draw` unless you pass your own, as steps 13 and 14 will.
export function startGame(stage: HTMLElement, game: Game, show = draw): Apply {
  const grid = createGrid(stage);
  show(grid, game);
  return (rule) => {
    game = rule(game);
    show(grid, game);
  };
}

export function startClock(apply: Apply, tick: Rule, stop: AbortSignal): void {
  const timer = setInterval(() => apply(tick), TICK_MS);
  stop.addEventListener('abort', () => clearInterval(timer));
}

export function run(stage: HTMLElement, stop: AbortSignal): void {
  const apply = startGame(stage, testGame);
  startClock(apply, (game) => move(game, 0, 1), stop);
}
