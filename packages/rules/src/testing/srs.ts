// The shapes and kick tables written out in full, apart from the engine's own, to test it against.
import type { Cell, Piece, PieceType } from '../index.ts';

const BOXES: Record<PieceType, string> = {
  I: '..../####/..../....',
  O: '##/##',
  T: '.#./###/...',
  S: '.##/##./...',
  Z: '##./.##/...',
  J: '#../###/...',
  L: '..#/###/...',
};

export function cellsOf({ type, rotation, x, y }: Piece): Cell[] {
  let box = BOXES[type].split('/').map((row) => [...row]);
  for (let turn = 0; turn < rotation; turn++)
    box = box.map((_, column) => box.map((row) => row[column]!).reverse());
  return box.flatMap((row, dy) =>
    row.flatMap((mark, dx) => (mark === '#' ? [{ x: x + dx, y: y + dy }] : [])),
  );
}

const QUARTER = {
  '01 21': '0,0 -1,0 -1,-1 0,2 -1,2',
  '10 12': '0,0 1,0 1,1 0,-2 1,-2',
  '03 23': '0,0 1,0 1,-1 0,2 1,2',
  '30 32': '0,0 -1,0 -1,1 0,-2 -1,-2',
};
const QUARTER_I = {
  '01 32': '0,0 -2,0 1,0 -2,1 1,-2',
  '10 23': '0,0 2,0 -1,0 2,-1 -1,2',
  '12 03': '0,0 -1,0 2,0 -1,-2 2,1',
  '21 30': '0,0 1,0 -2,0 1,2 -2,-1',
};
const HALF = {
  '02': '0,0 0,-1 1,-1 -1,-1 1,0 -1,0',
  '20': '0,0 0,1 -1,1 1,1 -1,0 1,0',
  '13': '0,0 1,0 1,-2 1,-1 0,-2 0,-1',
  '31': '0,0 -1,0 -1,-2 -1,-1 0,-2 0,-1',
};

export function srsKicks(type: PieceType, from: number, to: number): [number, number][] {
  const tables = Object.entries({ ...(type === 'I' ? QUARTER_I : QUARTER), ...HALF });
  const [, text] = tables.find(([turns]) => turns.split(' ').includes(`${from}${to}`))!;
  const kicks = text.split(' ').map((kick) => kick.split(',').map(Number) as [number, number]);
  return type === 'I' && kicks.length === 6 ? kicks.slice(0, 2) : kicks;
}

export const TURNS = { rotateCw: 1, rotate180: 2, rotateCcw: 3 } as const;
