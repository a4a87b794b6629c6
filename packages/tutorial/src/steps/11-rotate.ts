import { move, testGame, type Game, type Shape } from './05-shape.ts';
import { startClock, startGame } from './06-tick.ts';
import { listen, type Keys } from './08-keys.ts';
import { fits, sideKeys } from './09-sides.ts';
import { fallOrSettle } from './10-settle.ts';

// Where to try the turned shape: in place, then further and further aside.
const KICKS = [0, -1, 1, -2, 2];

export function turnClockwise(shape: Shape): Shape {
  const last = shape.size - 1;
  const cells = shape.cells.map((cell) => {
    return { ...cell, x: last - cell.y, y: cell.x };
  });
  return { ...shape, cells };
}

export function rotate(game: Game): Game {
  const turned = { ...game, shape: turnClockwise(game.shape) };
  const attempts = KICKS.map((dx) => move(turned, dx, 0));
  return attempts.find(fits) ?? game; // no room anywhere: no turn
}

export const steering: Keys = { ...sideKeys, ArrowUp: rotate };

export function run(stage: HTMLElement, stop: AbortSignal): void {
  const apply = startGame(stage, testGame);
  startClock(apply, fallOrSettle, stop);
  listen(stage, apply, { ...steering, ArrowDown: fallOrSettle }, stop);
}
