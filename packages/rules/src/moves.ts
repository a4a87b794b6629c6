// Each move returns the game that it was given if nothing happens, and a changed copy otherwise.
import { fits, landingY } from './board.ts';
import { takeNext } from './deal.ts';
import { kicksFor } from './kicks.ts';
import { canMove, checkRunningGoal, lock, settle, spawn, stepDown } from './lifecycle.ts';
import { O, shapeOf } from './pieces.ts';
import { copyGame, ownPosition, type Game } from './state.ts';
import type { Move } from './types.ts';

// Replays number the moves in this order.
export const MOVES: readonly Move[] = [
  'left',
  'right',
  'softDrop',
  'hardDrop',
  'rotateCw',
  'rotateCcw',
  'rotate180',
  'hold',
];

export const rowsToFall = ({ position, kind, rotation, x, y }: Game): number =>
  landingY(position.board, shapeOf(kind, rotation), x, y) - y;

export function shift(before: Game, dx: number): Game {
  if (!canMove(before, dx, 0)) return before;
  const game = copyGame(before, [{ type: 'shift' }]);
  game.x += dx;
  game.kick = 0;
  settle(game, true);
  return game;
}

export function turn(before: Game, quarters: number): Game {
  const { kind, position } = before;
  const { rules } = position.options;
  if (kind === O || (quarters > 1 && rules.turns !== 'all')) return before;
  const rotation = (before.rotation + quarters) % 4;
  const kicks = kicksFor(rules, kind, before.rotation, quarters);
  for (let index = 0; index < kicks.length; index += 2) {
    const x = before.x + kicks[index]!;
    const y = before.y + kicks[index + 1]!;
    if (!fits(position.board, shapeOf(kind, rotation), x, y)) continue;
    const game = copyGame(before, [{ type: 'rotate' }]);
    game.rotation = rotation;
    game.x = x;
    game.y = y;
    game.kick = quarters === 2 ? 1 : (index >> 1) + 1;
    settle(game, true);
    return game;
  }
  return before;
}

export function softDrop(before: Game): Game {
  const { rules } = before.position.options;
  const free = canMove(before, 0, 1);
  if (!free && rules.lockDelayMs) return before;
  const game = copyGame(before, []);
  game.fallUs = 0;
  if (free) stepDown(game, rules.softDropPoints);
  else lock(game);
  checkRunningGoal(game);
  return game;
}

export function hardDrop(before: Game): Game {
  const rows = rowsToFall(before);
  const game = copyGame(before, [{ type: 'hardDrop', rows }]);
  game.y += rows;
  game.score += rows * game.position.options.rules.hardDropPoints;
  if (rows) game.kick = 0;
  lock(game);
  return game;
}

export function hold(before: Game): Game {
  const { options, held, holdUsed } = before.position;
  if (!options.rules.hold || holdUsed) return before;
  const game = copyGame(before, [{ type: 'hold' }]);
  const position = ownPosition(game);
  position.held = game.kind;
  position.holdUsed = true;
  spawn(game, held < 0 ? takeNext(position) : held);
  return game;
}
