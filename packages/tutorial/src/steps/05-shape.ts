import { addButton } from '../page/add-button.ts';
import { createGrid, type Grid } from './02-grid.ts';
import { paint, type Cell } from './03-cells.ts';
import './05-shape.css';

// A square box with its top-left corner at x, y, and the cells inside it.
export type Shape = { x: number; y: number; size: number; cells: Cell[] };
export type Game = { settled: Cell[]; shape: Shape };

// A T is one cell on top of a row of three.
const tee = [{ x: 1, y: 0 }, ...[0, 1, 2].map((x) => ({ x, y: 1 }))];
export const testGame: Game = {
  settled: [15, 16, 17, 18, 19].map((y) => ({ x: 5, y })), // a tower
  shape: { x: 3, y: 0, size: 3, cells: tee },
};

export function cellsOf({ x, y, cells }: Shape): Cell[] {
  return cells.map((cell) => ({ ...cell, x: x + cell.x, y: y + cell.y }));
}

export function move(game: Game, dx: number, dy: number): Game {
  const { shape } = game;
  return { ...game, shape: { ...shape, x: shape.x + dx, y: shape.y + dy } };
}

export function draw(grid: Grid, game: Game): void {
  paint(grid, game.settled, 'settled');
  paint(grid, cellsOf(game.shape), 'moving');
}

export function run(stage: HTMLElement): void {
  const grid = createGrid(stage);
  let game = testGame;
  draw(grid, game);
  addButton(stage, 'Move down', () => {
    game = move(game, 0, 1);
    draw(grid, game);
  });
}
