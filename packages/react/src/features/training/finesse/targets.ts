import type { Piece } from '../../../engine.ts';
import { COLUMNS, ROWS } from '../../../shared/game/stack.ts';
import { cellsOf, PIECE_TYPES } from '../parts/cells.ts';

/** For each placement that was missed, how many clean tries it still needs. */
export type RetriesLeft = Readonly<Record<string, number>>;

const DEBT_OF_A_MISS = 2;
const MAX_DEBT = 6;
/** Each retry that is left adds this to the weight of a placement, which is otherwise 1. */
const WEIGHT_OF_RETRY = 20;

/** The same for all poses that cover the same cells, such as `O:0,0;1,0;0,1;1,1`. It is stored, so it must not change. */
export function nameOf(piece: Piece): string {
  const cells = cellsOf(piece);
  return `${piece.type}:${cells.map(({ x, y }) => `${x},${y - cells[0]!.y}`).join(';')}`;
}

/** The 162 places on the floor of an empty board. */
export function listTargets(): Piece[] {
  const targets = new Map<string, Piece>();
  for (const type of PIECE_TYPES) {
    for (const rotation of [0, 1, 2, 3] as const) {
      const y = ROWS - 1 - cellsOf({ type, rotation, x: 0, y: 0 }).at(-1)!.y;
      for (let x = -2; x < COLUMNS; x++) {
        const piece = { type, rotation, x, y };
        const fits = cellsOf(piece).every((cell) => cell.x >= 0 && cell.x < COLUMNS);
        if (fits && !targets.has(nameOf(piece))) targets.set(nameOf(piece), piece);
      }
    }
  }
  return [...targets.values()];
}

/** The retries that are left after the first try at a target. */
export function countTry(retriesLeft: RetriesLeft, target: Piece, isClean: boolean): RetriesLeft {
  const name = nameOf(target);
  const { [name]: left = 0, ...others } = retriesLeft;
  const debt = isClean ? left - 1 : Math.min(MAX_DEBT, left + DEBT_OF_A_MISS);
  return debt > 0 ? { ...others, [name]: debt } : others;
}

export function drawTarget(targets: Piece[], retriesLeft: RetriesLeft): Piece {
  const weights = targets.map((target) => 1 + WEIGHT_OF_RETRY * (retriesLeft[nameOf(target)] ?? 0));
  let left = Math.random() * weights.reduce((sum, weight) => sum + weight);
  return targets.find((_, index) => (left -= weights[index]!) < 0)!;
}
