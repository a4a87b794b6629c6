import { addButton } from '../page/add-button.ts';
import { createGrid, type Grid } from './02-grid.ts';
import './03-cells.css';

// The letter can wait: step 14 will pick a colour by it.
export type Cell = { x: number; y: number; letter?: string };

export const letterL: Cell[] = [
  { x: 4, y: 2 },
  { x: 4, y: 3 },
  { x: 4, y: 4 },
  { x: 5, y: 4 },
];

export function isTaken(cells: Cell[], x: number, y: number): boolean {
  return cells.some((cell) => cell.x === x && cell.y === y);
}

// Gives the listed squares a class, and takes it from all the others.
export function paint(grid: Grid, cells: Cell[], className: string): void {
  grid.forEach((row, y) =>
    row.forEach((square, x) => {
      square.classList.toggle(className, isTaken(cells, x, y));
    }),
  );
}

export function run(stage: HTMLElement): void {
  const grid = createGrid(stage);
  paint(grid, letterL, 'settled');
  addButton(stage, 'Hide', () => paint(grid, [], 'settled'));
  addButton(stage, 'Show', () => paint(grid, letterL, 'settled'));
}
