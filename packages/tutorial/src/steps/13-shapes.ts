import { COLUMNS } from './02-grid.ts';
import type { Shape } from './05-shape.ts';

function shape(letter: string, ...rows: string[]): Shape {
  const cells = rows.flatMap((row, y) =>
    [...row].flatMap((mark, x) => (mark === '#' ? [{ x, y, letter }] : [])),
  );
  const size = rows.length;
  return { x: Math.floor((COLUMNS - size) / 2), y: 0, size, cells };
}

export const SHAPES = [
  shape('I', '....', '####', '....', '....'),
  shape('J', '#..', '###', '...'),
  shape('L', '..#', '###', '...'),
  shape('O', '##', '##'),
  shape('S', '.##', '##.', '...'),
  shape('T', '.#.', '###', '...'),
  shape('Z', '##.', '.##', '...'),
];

export function randomShape(): Shape {
  return SHAPES[Math.floor(Math.random() * SHAPES.length)]!;
}
