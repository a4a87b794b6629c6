import { expect, type Locator, type Page } from '@playwright/test';
import { paintedBoard } from './canvas.ts';

export const gameOn = (page: Page): Locator => page.locator('.kostky[data-status]');
export const boardOf = (game: Locator): Locator => game.locator('.kostky-board canvas').first();

export const expectStatus = (game: Locator, status: 'ready' | 'playing' | 'paused' | 'over'): Promise<void> =>
  expect(game).toHaveAttribute('data-status', status);

/** A figure as the panel shows it. */
export const figure = async (game: Locator, name: 'score' | 'level' | 'lines'): Promise<number> =>
  parseInt((await game.locator(`[data-stat="${name}"]`).innerText()).replace(/\D/g, ''));

/** The score of a game that has begun and is paused. In play gravity scores too, so a reading would soon be stale. */
export async function pausedScore(game: Locator): Promise<number> {
  await expectStatus(game, 'paused');
  await expect(game.locator('[data-stat="score"]')).not.toHaveText('0');
  return figure(game, 'score');
}

/** Presses Start once, unless the game starts by itself. */
export async function startGame(game: Locator): Promise<void> {
  // A click on server-rendered markup does nothing. The board gets its sprites once the page is hydrated.
  await expect(game.locator('.kostky-sprite, .kostky-cell').first()).toBeAttached();
  if (await game.evaluate(({ dataset }) => dataset.status === 'ready' && !dataset.countdown)) {
    await game.getByRole('button', { name: 'Start', exact: true }).click();
  }
  await expectStatus(game, 'playing');
}

/** Slow enough for a leaderboard, which refuses more than ten pieces a second. */
export const HUMAN_PACE_MS = 125;

/** Hard-drops until the stack tops out. */
export async function dropToTheEnd(game: Locator, paceMs = 0): Promise<void> {
  for (let drops = 0; drops < 100 && (await game.getAttribute('data-status')) === 'playing'; drops++) {
    await game.page().keyboard.press('Space', { delay: paceMs });
  }
  await expectStatus(game, 'over');
}

/** Plays a default Czech game by keyboard from Start to its end, watching the canvas and the figures. */
export async function playThrough(game: Locator): Promise<void> {
  const { keyboard } = game.page();
  await expectStatus(game, 'ready');
  expect(await figure(game, 'score')).toBe(0);
  await startGame(game);

  for (let shifts = 0; shifts < 5; shifts++) await keyboard.press('ArrowLeft');
  await keyboard.press('Space');
  // Whichever piece came first, its four cells now lie on the floor against the left wall.
  await expect(async () => {
    const floor = (await paintedBoard(boardOf(game))).slice(18);
    expect(floor.join('').replaceAll('.', '')).toBe('####');
    expect(floor.some((row) => row.startsWith('#'))).toBe(true);
  }).toPass({ timeout: 15_000 });
  expect(await figure(game, 'score')).toBeGreaterThanOrEqual(19);

  await keyboard.press('p');
  await expectStatus(game, 'paused');
  await keyboard.press('p');
  await expectStatus(game, 'playing');

  await dropToTheEnd(game);
  await expect(game.getByRole('button', { name: 'Hrát znovu' })).toBeVisible();
}
