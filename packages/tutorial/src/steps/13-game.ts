import { draw, type Game } from './05-shape.ts';
import { startClock, startGame, type Apply } from './06-tick.ts';
import { collides } from './07-landing.ts';
import { listen } from './08-keys.ts';
import { fallOrSettle } from './10-settle.ts';
import { steering } from './11-rotate.ts';
import { clearRows } from './12-clear-rows.ts';
import { randomShape } from './13-shapes.ts';

const tick = (game: Game): Game => clearRows(fallOrSettle(game, randomShape()));

export function run(stage: HTMLElement, stop: AbortSignal, show = draw): void {
  const gameOver = new AbortController();
  const first: Game = { settled: [], shape: randomShape() };

  const apply = startGame(stage, first, (grid, game) => {
    show(grid, game);
    if (collides(game)) {
      stage.append('Game over');
      gameOver.abort();
    }
  });

  const applyUnlessOver: Apply = (rule) => {
    if (!gameOver.signal.aborted) apply(rule);
  };
  const keys = { ...steering, ArrowDown: tick };
  startClock(apply, tick, AbortSignal.any([stop, gameOver.signal]));
  listen(stage, applyUnlessOver, keys, stop);
}
