import { addButton } from '../page/add-button.ts';
import { ROWS } from './02-grid.ts';
import { isTaken } from './03-cells.ts';
import { cellsOf, move, testGame, type Game } from './05-shape.ts';
import { startClock, startGame } from './06-tick.ts';

// Is any cell of the shape under the floor, or inside a settled cell?
export function collides(game: Game): boolean {
  return cellsOf(game.shape).some(
    ({ x, y }) => y >= ROWS || isTaken(game.settled, x, y),
  );
}

export function hasLanded(game: Game): boolean {
  return collides(move(game, 0, 1));
}

export function fall(game: Game): Game {
  return hasLanded(game) ? game : move(game, 0, 1);
}

export function run(stage: HTMLElement, stop: AbortSignal): void {
  const apply = startGame(stage, testGame);
  startClock(apply, fall, stop);
  addButton(stage, 'Remove the tower', () => {
    apply((game) => ({ ...game, settled: [] }));
  });
}
