import { createField } from './01-field.ts';
import './02-grid.css';

export const COLUMNS = 10;
export const ROWS = 20;

// The squares on the screen, row by row: grid[y][x].
export type Grid = HTMLElement[][];

export function createGrid(stage: HTMLElement): Grid {
  const field = createField(stage);
  return Array.from({ length: ROWS }, () =>
    Array.from({ length: COLUMNS }, () => {
      const square = document.createElement('div');
      square.className = 'square';
      field.append(square);
      return square;
    }),
  );
}

export function run(stage: HTMLElement): void {
  createGrid(stage);
}
