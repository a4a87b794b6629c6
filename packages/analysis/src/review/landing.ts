import { shapeOf, type Game } from '@kostky/rules/internal';
import { slotRows } from '../attack/rate.ts';
import { addPiece, countBits, fullRowsOf, removeRows, toColumns, type Columns } from '../columns.ts';
import { rowAt } from '../places.ts';
import { hasSpins } from './aims.ts';
import { countCells, holesIn } from './board.ts';
import type { Choice } from './choices.ts';

/** What a lock does to the board, garbage aside. */
export interface Landing {
  readonly choice: Choice;
  readonly before: Columns;
  readonly after: Columns;
  /** How many rows it clears. */
  readonly rows: number;
  /** The empty cells that it covers, where they were before the clear. */
  readonly covered: Columns;
  /** How many of them are holes. The roof of a new T-slot makes none. */
  readonly buried: number;
  /** The rows that a T-spin would clear afterwards, or −1. */
  readonly slot: number;
  readonly slotBefore: number;
}

export function landingOf(game: Game, choice: Choice): Landing {
  const { kind, piece, place } = choice;
  const before = toColumns(game.position.board);
  const after = before.slice();
  addPiece(after, shapeOf(kind, piece.rotation), piece.x, rowAt(place));
  const full = fullRowsOf(after);
  const covered = after.map((column, x) => holesIn(column & ~full) & ~full & ~holesIn(before[x]!));
  removeRows(after, full);

  const [slotBefore, slot] = hasSpins(game) ? [slotRows(before), slotRows(after)] : [-1, -1];
  const underRoof = slot <= slotBefore ? 0 : slot < 2 ? 1 : Infinity;
  const buried = Math.max(0, countCells(covered) - underRoof);
  return { choice, before, after, rows: countBits(full), covered, buried, slot, slotBefore };
}

/** Whether it is a T-spin that clears something. */
export const spins = ({ choice, rows }: Landing): boolean => choice.spin === 'full' && rows > 0;
