import { mustBe } from './check.ts';
import { canMove, checkRunningGoal, lock, stepDown } from './lifecycle.ts';
import { copyGame, type Game } from './state.ts';

export function checkTick(ms: number): void {
  if (!Number.isInteger(ms) || ms < 0) mustBe('tick.ms', 'a whole number from 0', ms);
}

function intervalUs({ position, level }: Game): number {
  const { gravityUs } = position.options.rules;
  return gravityUs[Math.min(level, gravityUs.length) - 1]!;
}

const waitsToLock = (game: Game): boolean =>
  game.position.options.rules.lockDelayMs > 0 && !canMove(game, 0, 1);

/** Milliseconds until time alone changes a game that is being played. */
export function msUntilStep(game: Game): number {
  const { options, mode } = game.position;
  const untilEnd = (mode.ms ?? Infinity) - game.elapsedMs;
  if (!options.gravity) return untilEnd;
  return Math.min(
    untilEnd,
    waitsToLock(game)
      ? options.rules.lockDelayMs - game.lockMs
      : Math.ceil((intervalUs(game) - game.fallUs) / 1000),
  );
}

function runTimers(game: Game, ms: number): void {
  const { rules } = game.position.options;
  if (waitsToLock(game)) {
    game.lockMs += ms;
    if (game.lockMs >= rules.lockDelayMs) lock(game);
    return;
  }
  const interval = intervalUs(game);
  game.fallUs += ms * 1000;
  // Coming to rest and spawning both zero the timer, which ends the loop.
  while (game.fallUs >= interval && !game.outcome) {
    game.fallUs -= interval;
    if (canMove(game, 0, 1)) stepDown(game, rules.gravityPoints);
    else lock(game);
  }
}

/** Skips from step to step, so a tick costs by what happens in it and not by its length. */
export function tick(before: Game, ms: number): Game {
  const game = copyGame(before, []);
  const { options } = game.position;
  while (ms && !game.outcome) {
    const span = Math.min(ms, msUntilStep(game));
    ms -= span;
    game.elapsedMs += span;
    if (options.gravity) runTimers(game, span);
    checkRunningGoal(game);
  }
  return game;
}
