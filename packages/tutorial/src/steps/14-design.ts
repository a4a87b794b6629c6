import type { Grid } from './02-grid.ts';
import { paint } from './03-cells.ts';
import { cellsOf, draw, type Game } from './05-shape.ts';
import { fall, hasLanded } from './07-landing.ts';
import { run as runGame } from './13-game.ts';
import './14-design.css';

const drop = (game: Game): Game => (hasLanded(game) ? game : drop(fall(game)));

function drawInColour(grid: Grid, game: Game): void {
  draw(grid, game);
  paint(grid, cellsOf(drop(game).shape), 'ghost');
  const cells = [...game.settled, ...cellsOf(game.shape)];
  for (const letter of 'IJLOSTZ') {
    const own = cells.filter((cell) => cell.letter === letter);
    paint(grid, own, letter);
  }
}

export function run(stage: HTMLElement, stop: AbortSignal): void {
  stage.classList.add('polished');
  runGame(stage, stop, drawInColour);
}
