import type { Locator } from '@playwright/test';
import { activeCells, createGame, reduce, suggestMoves, type Move } from 'kostky/engine';
import { paintedBoard } from './canvas.ts';
import { boardOf, figure } from './game.ts';

export const KEYS = {
  left: 'ArrowLeft',
  right: 'ArrowRight',
  softDrop: 'ArrowDown',
  rotateCw: 'ArrowUp',
  hardDrop: 'Space',
};

/** The bot's moves for the classic game that shows these rows, one step after a spawn. */
function movesFor(rows: string[], stack = rows.slice(4)): Move[] {
  const game = [...'IJLOSTZ']
    .map((queue) => createGame({ setup: { queue, board: stack.join('\n') } }))
    .map((ready) => reduce(reduce(ready, { type: 'start' }), { type: 'softDrop' }))
    .find((state) => activeCells(state).every(({ x, y }) => rows[y]![x] === '#'));
  if (!game) throw new Error(`The canvas shows no new piece:\n${rows.join('\n')}`);
  return suggestMoves(game);
}

/** Plays a classic game from its canvas's pixels alone until a row goes. The page's clock must be stopped. */
export async function playUntilClear(game: Locator, make: (move: Move) => Promise<void>): Promise<void> {
  while ((await figure(game, 'lines')) === 0) {
    await make('softDrop');
    await game.page().clock.runFor(20);
    for (const move of movesFor(await paintedBoard(boardOf(game)))) await make(move);
  }
  await game.page().clock.runFor(20);
}
