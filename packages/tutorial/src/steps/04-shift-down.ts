import { addButton } from '../page/add-button.ts';
import { createGrid, ROWS } from './02-grid.ts';
import { letterL, paint, type Cell } from './03-cells.ts';

export function shiftDown(cells: Cell[]): Cell[] {
  return cells
    .map((cell) => ({ ...cell, y: cell.y + 1 }))
    .filter((cell) => cell.y < ROWS);
}

export function run(stage: HTMLElement): void {
  const grid = createGrid(stage);
  let settled = letterL;
  paint(grid, settled, 'settled');

  addButton(stage, 'Shift down', () => {
    settled = shiftDown(settled); // first change the data,
    paint(grid, settled, 'settled'); // then paint it
  });
}
