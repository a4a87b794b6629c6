import { fits } from './board.ts';
import { attackOf, cancelIncoming } from './garbage.ts';
import { DOT, T } from './pieces.ts';
import type { Game } from './state.ts';
import type { GameEvent, Spin } from './types.ts';

/** Keeps figures finite under custom rules in which the level and the score feed each other. */
const MAX_LEVEL = 1e6;

export function levelOf({ position: { options, mode }, score, lines }: Game): number {
  const { rules, startLevel } = options;
  if (!mode.risingLevel) return startLevel;
  const earned = Math.floor((rules.levelBy === 'score' ? score : lines) / rules.levelEvery) + 1;
  return Math.min(Math.max(startLevel, earned), MAX_LEVEL);
}

/** The spin that the active piece makes by locking where it is. */
export function spinOf({ kind, rotation, x, y, kick, position }: Game): Spin {
  if (kind !== T || !kick || !position.options.rules.spinPoints.some(Boolean)) return 'none';
  // Corners go clockwise from the top left, so a T points between corner `rotation` and the next.
  const filled = [0, 1, 2, 3].map((turn) => {
    const corner = (rotation + turn) % 4;
    return !fits(position.board, DOT, corner % 3 ? x + 2 : x, corner > 1 ? y + 2 : y);
  });
  if (filled.filter(Boolean).length < 3) return 'none';
  return (filled[0] && filled[1]) || kick === 5 ? 'full' : 'mini';
}

/** Scores a lock on a game whose own position already has the cleared board. */
export function scoreLock(game: Game, rows: number[], spin: Spin): void {
  const { position } = game;
  const { rules } = position.options;
  // A setup can have full rows, which go with the first lock.
  const count = Math.min(rows.length, 4);
  const times = rules.timesLevel ? game.level : 1;
  const spinPoints =
    spin === 'full' ? rules.spinPoints[count] : spin === 'mini' ? rules.miniPoints[count] : 0;
  let points = spinPoints || (count > 0 ? rules.clearPoints[count - 1]! : 0);
  if (!count) {
    position.streak = 0;
    game.score += points * times;
    return;
  }

  const hard = count === 4 || spin !== 'none';
  const backToBack = hard && position.chain && rules.backToBackPercent > 0;
  const combo = rules.comboPoints > 0 ? position.streak : 0;
  const bonus = position.board.masks.some(Boolean)
    ? 0
    : rules.perfectPoints[backToBack && count === 4 ? 4 : count - 1]!;
  if (backToBack) points += Math.floor((points * rules.backToBackPercent) / 100);
  points = (points + bonus + combo * rules.comboPoints) * times;

  position.chain = hard;
  position.streak++;
  game.score += points;
  game.lines += rows.length;
  const perfect = bonus > 0;
  const event: GameEvent = { type: 'clear', rows, spin, combo, backToBack, perfect, points };
  if (position.options.versus) {
    event.attack = cancelIncoming(position, attackOf(count, spin, combo, backToBack, perfect));
  }
  game.events.push(event);
}
