// The life of a piece: it spawns, settles after each movement, and locks. All of these change a fresh copy.
import { CEILING, fits, fullRows, garbageRows, withoutFullRows, withPiece } from './board.ts';
import { takeNext } from './deal.ts';
import { shapeOf, spawnX } from './pieces.ts';
import { levelOf, scoreLock, spinOf } from './scoring.ts';
import { end, ownRound, pieceOf, type Game } from './state.ts';
import type { Piece } from './types.ts';

export const canMove = (game: Game, dx: number, dy: number): boolean =>
  fits(game.round.board, shapeOf(game.kind, game.rotation), game.x + dx, game.y + dy);

/** Brings in a piece at the top, or exactly at `place`. */
export function spawn(game: Game, kind: number, place?: Piece): void {
  const { rules } = game.round.options;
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
  const { lockDelayMs, lockResets } = game.round.options.rules;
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

export function lock(game: Game): void {
  const { kind, x, y } = game;
  const shape = shapeOf(kind, game.rotation);
  const spin = spinOf(game);
  const round = ownRound(game);
  const { mode } = round;
  const board = withPiece(round.board, kind, shape, x, y, round.options.rules.hiddenRows ? CEILING : 0);
  const rows = fullRows(board);
  round.board = rows.length ? withoutFullRows(board) : board;
  round.holdUsed = false;
  game.pieces++;
  game.events.push({ type: 'lock', piece: pieceOf(game), spin });
  scoreLock(game, rows, spin);

  const level = levelOf(game);
  if (level > game.level) game.events.push({ type: 'levelUp', level });
  game.level = level;

  if (mode.garbageRows ? !garbageRows(round.board) : mode.lines && game.lines >= mode.lines)
    end(game, 'goal');
  // Under any rules, or custom ones that discard these cells would let one long tick lock pieces for ever.
  else if (y + shape.bottom < 0 && !rows.length) end(game, 'topOut');
  else spawn(game, takeNext(round));
}
