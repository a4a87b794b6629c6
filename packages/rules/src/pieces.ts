import type { Cell, Piece, PieceType } from './types.ts';

/** Inside the engine a piece's type is its *kind*: its index here. Seeded games depend on the order. */
export const PIECE_TYPES = [...'IJLOSTZ'] as PieceType[];
export const I = 0;
export const O = 3;
export const T = 5;

/** One piece in one rotation. All offsets are within its box. */
export interface Shape {
  /** The width of the box. */
  readonly size: number;
  readonly cells: readonly Cell[];
  readonly top: number;
  readonly bottom: number;
  /** The cells of each row of the box as bits, with its first column in bit 0. */
  readonly masks: readonly number[];
}

/** A drawing has the rows of the box with `/` between them; empty rows at the bottom are left out. */
function toShape(drawing: string, rotation: number): Shape {
  const rows = drawing.split('/');
  const size = rows[0]!.length;
  let cells = rows.flatMap((row, y) => [...row].flatMap((mark, x) => (mark === '#' ? { x, y } : [])));
  while (rotation--) cells = cells.map(({ x, y }) => ({ x: size - 1 - y, y: x }));
  cells.sort((a, b) => a.y - b.y || a.x - b.x);
  const masks = [0, 0, 0, 0];
  for (const { x, y } of cells) masks[y]! |= 1 << x;
  return { size, cells, top: cells[0]!.y, bottom: cells.at(-1)!.y, masks };
}

/** A single cell, for asking whether a place is free. */
export const DOT = toShape('#', 0);

const SHAPES = ['..../####', '#../###', '..#/###', '##/##', '.##/##.', '.#./###', '##./.##'].flatMap(
  (drawing) => [0, 1, 2, 3].map((rotation) => toShape(drawing, rotation)),
);

export const kindOf = (type: string): number => PIECE_TYPES.indexOf(type as PieceType);

export const shapeOf = (kind: number, rotation: number): Shape => SHAPES[kind * 4 + rotation]!;

/** The column of a new piece's box: in the middle, or just left of it. */
export const spawnX = (kind: number): number => (10 - shapeOf(kind, 0).size) >> 1;

/** The four cells that a piece covers, in reading order. */
export const pieceCells = ({ type, rotation, x, y }: Piece): Cell[] =>
  shapeOf(kindOf(type), rotation).cells.map((cell) => ({ x: x + cell.x, y: y + cell.y }));
