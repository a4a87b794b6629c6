// The life of a piece: it spawns, settles after each movement, and locks. All of these change a fresh copy.
import { CEILING, fits, fullRows, garbageRows, withoutFullRows, withPiece } from './board.ts';
import { takeNext } from './deal.ts';
import { raiseGarbage } from './garbage.ts';
import { shapeOf, spawnX } from './pieces.ts';
import { levelOf, scoreLock, spinOf } from './scoring.ts';
import { end, ownPosition, pieceOf, type Game } from './state.ts';
import type { GameEvent, Piece } from './types.ts';

export const canMove = (game: Game, dx: number, dy: number): boolean =>
  fits(game.position.board, shapeOf(game.kind, game.rotation), game.x + dx, game.y + dy);

/** Brings in a piece at the top, or exactly at `place`. */
export function spawn(game: Game, kind: number, place?: Piece): void {
  const { rules } = game.position.options;
  game.kind = kind;
  game.rotation = place ? place.rotation : 0;
  game.x = place ? place.x : spawnX(kind);
  game.y = place ? place.y : rules.spawnY;
  game.fallUs = game.kick = 0;
  game.depth = CEILING - 1;
  if (!canMove(game, 0, 0)) return end(game, 'topOut');
  if (rules.spawnDrop && !place && canMove(game, 0, 1)) game.y++;
  game.events.push({ type: 'spawn' });
  settle(game);
}

/** Keeps the books of the lock delay after the piece has appeared or moved. */
export function settle(game: Game, byShiftOrTurn?: boolean): void {
  const { lockDelayMs, lockResets } = game.position.options.rules;
  if (!lockDelayMs) return;
  const depth = game.y + shapeOf(game.kind, game.rotation).bottom;
  if (depth > game.depth) {
    game.depth = depth;
    game.lockMs = 0;
    game.resets = -1;
  } else if (byShiftOrTurn && game.resets >= 0 && game.resets < lockResets) {
    game.lockMs = 0;
    game.resets++;
  }
  if (canMove(game, 0, 1)) return;
  game.fallUs = 0;
  if (game.resets < 0) game.resets = 0;
  if (lockResets && game.resets === lockResets) lock(game);
}

export function stepDown(game: Game, points: number): void {
  game.y++;
  game.kick = 0;
  game.score += points;
  settle(game);
}

export function hasReachedGoal({ position, lines, score, pieces }: Game): boolean {
  const { mode, board } = position;
  if (mode.garbageRows) return garbageRows(board) === 0;
  return (
    lines >= (mode.lines ?? Infinity) ||
    score >= (mode.score ?? Infinity) ||
    pieces >= (mode.pieces ?? Infinity)
  );
}

/** Ends a game whose goal was met between locks: by the clock, or by points for falling. */
export function checkRunningGoal(game: Game): void {
  const { ms = Infinity, score = Infinity } = game.position.mode;
  if (!game.outcome && (game.elapsedMs >= ms || game.score >= score)) end(game, 'goal');
}

export function lock(game: Game): void {
  const { kind, x, y } = game;
  const shape = shapeOf(kind, game.rotation);
  const spin = spinOf(game);
  const position = ownPosition(game);
  const { rules, versus } = position.options;
  const board = withPiece(position.board, kind, shape, x, y, rules.hiddenRows ? CEILING : 0);
  const rows = fullRows(board);
  position.board = rows.length ? withoutFullRows(board) : board;
  position.holdUsed = false;
  game.pieces++;
  const event: GameEvent = { type: 'lock', piece: pieceOf(game), spin };
  game.events.push(event);
  scoreLock(game, rows, spin);
  const risen = versus && !rows.length ? raiseGarbage(game) : undefined;
  if (versus) event.garbage = risen?.rows ?? 0;

  const level = levelOf(game);
  if (level > game.level) game.events.push({ type: 'levelUp', level });
  game.level = level;

  // Under any rules, or custom ones that discard these cells would let one long tick lock pieces for ever.
  const lockedOut = y + shape.bottom < 0 && !rows.length;
  if (hasReachedGoal(game)) end(game, 'goal');
  else if (lockedOut || risen?.overflows) end(game, 'topOut');
  else spawn(game, takeNext(position));
}
