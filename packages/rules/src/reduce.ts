import { buildGame } from './build.ts';
import { mustBe, oneOf } from './check.ts';
import { takeNext } from './deal.ts';
import { spawn } from './lifecycle.ts';
import { hardDrop, hold, MOVES, shift, softDrop, turn } from './moves.ts';
import { readSeed } from './options.ts';
import { copyGame, ownRound, type Game } from './state.ts';
import { tick } from './time.ts';
import type { Action, GameState, Status } from './types.ts';

const ACTION_TYPES = [...MOVES, 'start', 'pause', 'resume', 'restart', 'tick'];

function enter(before: Game, status: Status, type: 'start' | 'pause' | 'resume'): Game {
  const game = copyGame(before, [{ type }]);
  game.status = status;
  return game;
}

function start(before: Game): Game {
  const game = enter(before, 'playing', 'start');
  const round = ownRound(game);
  spawn(game, takeNext(round), round.options.setup?.active);
  return game;
}

/**
 * The game after an action. It never changes `state`, and returns that same object if nothing happens.
 * @throws If the action is unknown, or a tick is not a whole number of milliseconds from 0.
 */
export function reduce(state: GameState, action: Action): GameState {
  const game = state as Game;
  const playing = game.status === 'playing';
  switch (action?.type) {
    case 'left':
      return playing ? shift(game, -1) : game;
    case 'right':
      return playing ? shift(game, 1) : game;
    case 'rotateCw':
      return playing ? turn(game, 1) : game;
    case 'hardDrop':
      return playing ? hardDrop(game) : game;
    case 'tick':
      if (!Number.isInteger(action.ms) || action.ms < 0)
        mustBe('tick.ms', 'a whole number from 0', action.ms);
      return playing && action.ms ? tick(game, action.ms) : game;
    case 'softDrop':
      return playing ? softDrop(game) : game;
    case 'rotateCcw':
      return playing ? turn(game, 3) : game;
    case 'rotate180':
      return playing ? turn(game, 2) : game;
    case 'hold':
      return playing ? hold(game) : game;
    case 'start':
      return game.status === 'ready' ? start(game) : game;
    case 'pause':
      return playing ? enter(game, 'paused', 'pause') : game;
    case 'resume':
      return game.status === 'paused' ? enter(game, 'playing', 'resume') : game;
    case 'restart': {
      const { options } = game.round;
      const { seed = options.seed } = action;
      return start(buildGame({ ...options, seed: readSeed(seed) }));
    }
    default:
      // A type that gets this far is not in the list, so the check throws.
      return oneOf(ACTION_TYPES)((action as Action | undefined)?.type, 'action.type') as never;
  }
}
