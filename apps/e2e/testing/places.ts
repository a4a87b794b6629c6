import type { Locator, Page } from '@playwright/test';
import type { TetrisProps } from 'kostky';
import type { Piece } from 'kostky/engine';
import type { PageOptions } from './fixture-page.ts';
import { gameOn } from './game.ts';
import { test as base } from './test.ts';

export interface Look extends Partial<Piece> {
  status: string;
  score: number;
  pieces: number;
  lines: number;
}

/** With these, only input changes the game. */
export const STILL: TetrisProps = { gravity: false, setup: { queue: 'TTTTTTTTTTTTTT' } };

/** The state of a game on `pages/places.tsx`. */
export const look = (page: Page, index = 0): Promise<Look> =>
  page.evaluate((index) => (window as unknown as { look: (index: number) => Look }).look(index), index);

/** Stops the page's clock, so that it moves only by `page.clock.runFor`. Call it before opening the page. */
export async function stopClock(page: Page): Promise<void> {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(1000_000);
}

type Place = (place: string, props?: object, options?: PageOptions) => Promise<Locator>;

export const test = base.extend<{ place: Place }>({
  place: ({ page, openPage }, use) =>
    use(async (place, props = STILL, options = {}) => {
      await openPage('places', { query: { place, props: JSON.stringify(props) }, ...options });
      return gameOn(page);
    }),
});

export { expect } from './test.ts';
