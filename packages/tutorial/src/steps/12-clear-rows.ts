import { COLUMNS, ROWS } from './02-grid.ts';
import { isTaken, type Cell } from './03-cells.ts';
import { shiftDown } from './04-shift-down.ts';
import { testGame, type Game } from './05-shape.ts';
import { startClock, startGame } from './06-tick.ts';
import { listen } from './08-keys.ts';
import { fallOrSettle } from './10-settle.ts';
import { steering } from './11-rotate.ts';

const everyColumn = Array.from({ length: COLUMNS }, (_, x) => x);

export function clearRows(game: Game): Game {
  let { settled } = game;
  for (let y = 0; y < ROWS; y++) {
    if (everyColumn.every((x) => isTaken(settled, x, y))) {
      const above = settled.filter((cell) => cell.y < y);
      const below = settled.filter((cell) => cell.y > y);
      settled = [...shiftDown(above), ...below];
    }
  }
  return { ...game, settled };
}

// Test cells: a bottom row with a gap for the T, and a few cells on top.
const nearlyFull: Cell[] = [
  ...[0, 1, 2, 6, 7, 8, 9].map((x) => ({ x, y: 19 })),
  ...[0, 1, 9].map((x) => ({ x, y: 18 })),
];

export function run(stage: HTMLElement, stop: AbortSignal): void {
  const tick = (game: Game): Game => clearRows(fallOrSettle(game));
  const apply = startGame(stage, { ...testGame, settled: nearlyFull });
  startClock(apply, tick, stop);
  listen(stage, apply, { ...steering, ArrowDown: tick }, stop);
}
