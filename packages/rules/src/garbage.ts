// Versus within one game: what a clear sends, and how incoming rows wait, are cancelled and rise.
import { CEILING, FLOOR, withGarbage } from './board.ts';
import { copyGame, ownPosition, type Batch, type Game, type Position } from './state.ts';
import type { Attack, Spin } from './types.ts';

export const MAX_BATCH_ROWS = 40;
const RIPENING_MS = 500;
export const MAX_RISE = 8;
/** Further rows join the newest batch, so that an action costs the same however many came before. */
const MAX_BATCHES = 200;

/** Rows sent for clearing 1, 2, 3 and 4. A spin clears four only if a setup left full rows. */
const CLEAR_ATTACK: Record<Spin, readonly number[]> = {
  none: [0, 1, 2, 4],
  mini: [0, 1, 6, 6],
  full: [2, 4, 6, 6],
};
const COMBO_ATTACK = [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5];
const BACK_TO_BACK_ATTACK = 1;
const PERFECT_ATTACK = 10;

/** The rows that a clear is worth, from the figures of its event. */
export function attackOf(
  rows: number,
  spin: Spin,
  combo: number,
  backToBack: boolean,
  perfect: boolean,
): number {
  return (
    CLEAR_ATTACK[spin][Math.min(rows, 4) - 1]! +
    COMBO_ATTACK[Math.min(combo, COMBO_ATTACK.length - 1)]! +
    (backToBack ? BACK_TO_BACK_ATTACK : 0) +
    (perfect ? PERFECT_ATTACK : 0)
  );
}

export const totalRows = (batches: readonly { rows: number }[]): number =>
  batches.reduce((sum, { rows }) => sum + rows, 0);

/** Splits batches into their oldest rows, `most` at most, and the rest. */
export function splitOldest<T extends { readonly rows: number }>(
  batches: readonly T[],
  most: number,
): [taken: T[], left: T[]] {
  const taken: T[] = [];
  const left: T[] = [];
  for (const batch of batches) {
    const rows = Math.min(batch.rows, most);
    most -= rows;
    if (rows) taken.push({ ...batch, rows });
    if (rows < batch.rows) left.push(rows ? { ...batch, rows: batch.rows - rows } : batch);
  }
  return [taken, left];
}

export function queueGarbage(before: Game, rows: number, hole: number): Game {
  const game = copyGame(before, []);
  const position = ownPosition(game);
  const incoming: Batch[] = [...position.incoming];
  if (incoming.length < MAX_BATCHES) {
    incoming.push({ rows, hole, ripeAtMs: game.elapsedMs + RIPENING_MS });
  } else {
    const newest = incoming.pop()!;
    incoming.push({ ...newest, rows: newest.rows + rows });
  }
  position.incoming = incoming;
  return game;
}

/** Spends an attack on the incoming rows first. It changes the position. */
export function cancelIncoming(position: Position, attack: number): Attack {
  const [taken, left] = splitOldest(position.incoming, attack);
  const cancelled = totalRows(taken);
  position.incoming = left;
  position.attack += attack;
  return { sent: attack - cancelled, cancelled };
}

/** Raises the ripe rows into a game's own position. `overflows` if that pushed a cell out of the kept rows. */
export function raiseGarbage({ position, elapsedMs }: Game): { rows: number; overflows: boolean } {
  const ripe = totalRows(position.incoming.filter(({ ripeAtMs }) => ripeAtMs <= elapsedMs));
  if (!ripe) return { rows: 0, overflows: false };
  const [taken, left] = splitOldest(position.incoming, Math.min(ripe, MAX_RISE));
  const { masks, colours } = taken.reduce(
    (board, { rows, hole }) => withGarbage(board, rows, hole),
    position.board,
  );
  const keptRows = FLOOR + 1 - (position.options.rules.hiddenRows ? CEILING : 0);
  position.incoming = left;
  position.board = { masks: masks.slice(0, keptRows), colours: colours.slice(0, keptRows) };
  return { rows: totalRows(taken), overflows: masks.slice(keptRows).some(Boolean) };
}
