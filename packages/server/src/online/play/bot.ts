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
  // All get the same pieces, so at one pace two bots of a strength would play the same game.
  const pieceMs = ((0.9 + draw(dice, 200) / 1000) * 1000) / bot.piecesPerSecond;
  let dropMs = pieceMs;

  return (game) => {
    const leftMs = dropMs - game.elapsedMs;
    if (leftMs > STEERING_MS) return [];
    const moves = bot.moves(game);
    if (leftMs > 0) return moves[0] === 'hardDrop' || moves[0] === 'softDrop' ? [] : moves.slice(0, 1);
    dropMs += pieceMs * (0.8 + draw(dice, 400) / 1000);
    return moves;
  };
}
