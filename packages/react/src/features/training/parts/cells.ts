import { activeCells, createGame, reduce, type Cell, type Piece, type PieceType } from '../../../engine.ts';
import { COLUMNS, ROWS } from '../../../shared/game/stack.ts';

export const PIECE_TYPES = [...'IJLOSTZ'] as PieceType[];
export const EMPTY_ROW = '.'.repeat(COLUMNS);

const shapes = /* @__PURE__ */ new Map<string, Cell[]>();

/** The four cells of a piece, in reading order. */
export function cellsOf({ type, rotation, x, y }: Piece): Cell[] {
  const name = type + rotation;
  if (!shapes.has(name)) {
    const game = createGame({ setup: { active: { type, rotation, x: 0, y: 0 } } });
    shapes.set(name, activeCells(reduce(game, { type: 'start' })));
  }
  return shapes.get(name)!.map((cell) => ({ x: x + cell.x, y: y + cell.y }));
}

/** A board in clean notation as its 20 rows. */
export function rowsOf(board = ''): string[] {
  const rows = board ? board.split('\n') : [];
  return [...Array<string>(ROWS - rows.length).fill(EMPTY_ROW), ...rows];
}

/** Cells above the board are left out. */
export const withCells = (rows: readonly string[], cells: readonly Cell[], fill: string): string[] =>
  rows.map((row, y) =>
    row.replace(/./g, (was, x: number) => (cells.some((cell) => cell.x === x && cell.y === y) ? fill : was)),
  );
