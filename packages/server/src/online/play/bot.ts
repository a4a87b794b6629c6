import { createBot } from '@kostky/analysis';
import type { GameState, Move } from '@kostky/rules';
import { draw } from '@kostky/rules/internal';

/** Gives the moves that are due after a tick. */
export type RoomBot = (game: GameState) => Move[];

/** About how long before its drop a bot begins to move a piece, so that those who watch can follow it. */
const STEERING_MS = 500;

export function createRoomBot(strength: number, seed: number): RoomBot {
  const bot = createBot({ strength });
  const dice = { random: seed | 0 };
  // All get the same pieces, so each bot has a pace and a first move of its own, or two would play the same game.
  const opening: Move[] = [
    ...Array<Move>(draw(dice, 4)).fill('rotateCw'),
    ...Array<Move>(draw(dice, 5)).fill(draw(dice, 2) ? 'left' : 'right'),
  ];
  const pieceMs = ((0.9 + draw(dice, 200) / 1000) * 1000) / bot.piecesPerSecond;
  let dropMs = pieceMs;

  return (game) => {
    const leftMs = dropMs - game.elapsedMs;
    if (leftMs > (game.pieces ? STEERING_MS : 0)) return [];
    const moves: Move[] = game.pieces ? bot.moves(game) : [...opening, 'hardDrop'];
    if (leftMs > 0) return moves[0] === 'hardDrop' || moves[0] === 'softDrop' ? [] : moves.slice(0, 1);
    dropMs += pieceMs * (0.8 + draw(dice, 400) / 1000);
    return moves;
  };
}
