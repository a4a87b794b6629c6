import type { Cell, PieceType } from '../../../engine.ts';
import { cellsOf, PIECE_TYPES, withCells } from '../parts/cells.ts';
import { withoutSky } from './position.ts';

/** More pieces make a game in progress, not a shape to learn. */
const MAX_PIECES = 15;
/** How many pieces may have to go under others, by a tuck or a spin. */
const MAX_ROOFED = 2;
const MAX_BOARDS = 1500;

/** A row that is all in place has been cleared. */
export const isUnbuilt = (row: string): boolean => /[^G]/.test(row);

/** On the boards of this search, `G` is in place and a piece's letter is still to come. */
function placesOn(rows: readonly string[]): { type: PieceType; cells: Cell[] }[] {
  const places = new Map<string, { type: PieceType; cells: Cell[] }>();
  for (let y = rows.length - 1; y >= 0; y--) {
    for (const [x, letter] of [...rows[y]!].entries()) {
      const type = PIECE_TYPES.find((each) => each === letter);
      for (const rotation of type ? ([0, 1, 2, 3] as const) : []) {
        const last = cellsOf({ type: type!, rotation, x: 0, y: 0 }).at(-1)!;
        const cells = cellsOf({ type: type!, rotation, x: x - last.x, y: y - last.y });
        const fits = cells.every((cell) => rows[cell.y]?.[cell.x] === type);
        const rests = cells.some((cell) => (rows[cell.y + 1]?.[cell.x] ?? 'G') === 'G');
        if (fits && rests) places.set(JSON.stringify(cells), { type: type!, cells });
      }
    }
  }
  return [...places.values()];
}

/** An order of pieces in which the coloured cells can be built on the grey ones, with as few tucks as it finds. */
export function findBuildOrder(board: readonly string[]): string | undefined {
  const counts = PIECE_TYPES.map((type) => board.join('').split(type).length - 1);
  const pieces = counts.reduce((sum, count) => sum + count) / 4;
  if (!pieces || pieces > MAX_PIECES || counts.some((count) => count % 4)) return undefined;
  const seen = new Set<string>();

  function search(rows: readonly string[], left: number, roofed: number): string | undefined {
    if (!left) return '';
    const name = rows.join('') + roofed;
    if (seen.has(name) || seen.size > MAX_BOARDS) return undefined;
    seen.add(name);
    for (const { type, cells } of placesOn(rows)) {
      const isRoofed = cells.some(({ x, y }) => rows.slice(0, y).some((row) => row[x] === 'G'));
      if (isRoofed && !roofed) continue;
      const after = withCells(rows, cells, 'G').filter(isUnbuilt);
      const rest = search(after, left - 1, roofed - +isRoofed);
      if (rest !== undefined) return type + rest;
    }
    return undefined;
  }

  for (let roofed = 0; roofed <= MAX_ROOFED; roofed++) {
    const order = search(withoutSky(board).filter(isUnbuilt), pieces, roofed);
    if (order) return order;
  }
  return undefined;
}
