import { WIDTH } from './board.ts';
import { buildGame } from './build.ts';
import { mustBe, whole } from './check.ts';
import { takeNext } from './deal.ts';
import { MAX_BATCH_ROWS, queueGarbage } from './garbage.ts';
import { hasReachedGoal, spawn } from './lifecycle.ts';
import { hardDrop, hold, MOVES, shift, softDrop, turn } from './moves.ts';
import { checkSeed } from './options.ts';
import { copyGame, end, ownPosition, type Game } from './state.ts';
import { checkTick, tick } from './time.ts';
import type { Action, GameState, Status } from './types.ts';

const ACTION_TYPES = [...MOVES, 'start', 'pause', 'resume', 'restart', 'tick', 'garbage'];

const checkRows = whole(1, MAX_BATCH_ROWS);
const checkHole = whole(0, WIDTH - 1);

function enter(before: Game, status: Status, type: 'start' | 'pause' | 'resume'): Game {
  const game = copyGame(before, [{ type }]);
  game.status = status;
  return game;
}

function start(before: Game): Game {
  const game = enter(before, 'playing', 'start');
  const position = ownPosition(game);
  // A mode's own goal waits for a lock, even if `setup.lines` meets it.
  if (position.options.goal && hasReachedGoal(game)) end(game, 'goal');
  else spawn(game, takeNext(position), position.options.setup?.active);
  return game;
}

/**
 * The game after an action. It never changes `state`, and returns that same object if nothing happens.
 * @throws If the action is unknown, or a figure in it is out of range.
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
      checkTick(action.ms);
      return playing && action.ms ? tick(game, action.ms) : game;
    case 'softDrop':
      return playing ? softDrop(game) : game;
    case 'rotateCcw':
      return playing ? turn(game, 3) : game;
    case 'rotate180':
      return playing ? turn(game, 2) : game;
    case 'hold':
      return playing ? hold(game) : game;
    case 'garbage': {
      const rows = checkRows(action.rows, 'garbage.rows');
      const hole = checkHole(action.hole, 'garbage.hole');
      const takesGarbage = game.position.options.versus && (playing || game.status === 'paused');
      return takesGarbage ? queueGarbage(game, rows, hole) : game;
    }
    case 'start':
      return game.status === 'ready' ? start(game) : game;
    case 'pause':
      return playing ? enter(game, 'paused', 'pause') : game;
    case 'resume':
      return game.status === 'paused' ? enter(game, 'playing', 'resume') : game;
    case 'restart': {
      const { options } = game.position;
      const { seed = options.seed } = action;
      return start(buildGame({ ...options, seed: checkSeed(seed, 'options.seed') }));
    }
    default:
      return mustBe('action.type', `one of ${ACTION_TYPES.join(', ')}`, (action as Action | undefined)?.type);
  }
}
