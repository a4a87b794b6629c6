import type { Page } from '@playwright/test';
import {
  createGame,
  createReplay,
  reduce,
  suggestMoves,
  type GameOptions,
  type GameState,
} from 'kostky/engine';

/**
 * The bot's game under modern rules, up to the piece whose lock leaves a state that `isLast`. Gives the replay
 * before that piece, and its moves.
 */
export function playUpTo(options: GameOptions, msAPiece: number, isLast: (state: GameState) => unknown) {
  const actions = [{ type: 'start' }];
  let state = actions.reduce(reduce, createGame({ rules: 'modern', ...options }));
  for (;;) {
    const moves = suggestMoves(state);
    const piece = [...moves.map((type) => ({ type })), { type: 'tick', ms: msAPiece }];
    if (isLast(piece.slice(0, -1).reduce(reduce, state))) {
      return { replay: createReplay({ rules: 'modern', ...options }, actions), moves };
    }
    state = piece.reduce(reduce, state);
    actions.push(...piece);
  }
}

/** Opens the demo's arcade with a saved game. */
export async function openArcadeWith(page: Page, demoUrl: string, replay: string) {
  await page.goto(`${demoUrl}kompakt/`);
  const save = JSON.stringify({ version: 1, date: new Date().toISOString(), replay, assisted: false });
  await page.evaluate(
    (text) => localStorage.setItem(`kostky:kostky-demo-arcade:game:${Math.random()}`, text),
    save,
  );
  await page.goto(`${demoUrl}arkada/`);
}

export const MODERN_KEYS = {
  left: 'ArrowLeft',
  right: 'ArrowRight',
  softDrop: 'ArrowDown',
  hardDrop: 'Space',
  rotateCw: 'x',
  rotateCcw: 'z',
  rotate180: 'a',
  hold: 'c',
};
