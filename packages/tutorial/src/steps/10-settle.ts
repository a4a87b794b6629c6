import { cellsOf, testGame, type Game, type Shape } from './05-shape.ts';
import { startClock, startGame } from './06-tick.ts';
import { fall, hasLanded } from './07-landing.ts';
import { listen } from './08-keys.ts';
import { sideKeys } from './09-sides.ts';

export function settle(game: Game, next: Shape): Game {
  return { settled: [...game.settled, ...cellsOf(game.shape)], shape: next };
}

export function fallOrSettle(game: Game, next = testGame.shape): Game {
  return hasLanded(game) ? settle(game, next) : fall(game);
}

export function run(stage: HTMLElement, stop: AbortSignal): void {
  const apply = startGame(stage, testGame);
  startClock(apply, fallOrSettle, stop);
  listen(stage, apply, { ...sideKeys, ArrowDown: fallOrSettle }, stop);
}
