import { cleanup, render } from '@testing-library/react';
import { findPerfectClear, formatBoard, reduce, type Move } from 'kostky/engine';
import { PerfectClearDrill } from 'kostky/training';
import { beforeEach, expect, it, vi } from 'vitest';
import { fakeClock, tap } from '../../../testing/game.tsx';
import { readPuzzle } from '../trainer/position.ts';
import { finish } from '../trainer/testing/finish.ts';
import fixture from '../trainer/testing/progress-v1.json';
import { show } from '../trainer/testing/show.tsx';
import * as dealer from './deal.ts';

function started(props = {}) {
  const view = show(PerfectClearDrill, { seed: 1, ...props });
  view.press('Start');
  const way = () => findPerfectClear(view.state(), { halfTurn: false })!;
  return { ...view, way, solve: () => view.play(...way().flat()) };
}

beforeEach(() => {
  fakeClock();
  localStorage.clear();
});

it.each([3, 4, 5, 6, 7])(
  'deals different positions that %i pieces in sight clear',
  (pieces) => {
    const games = Array.from({ length: 12 }, (_, seed) =>
      reduce(finish(dealer.deal(pieces, `${seed}`)).game, { type: 'start' }),
    );
    expect(games.map((game) => findPerfectClear(game, { halfTurn: false })?.length)).toEqual(
      Array(12).fill(pieces),
    );
    expect(new Set(games.map(formatBoard)).size).toBeGreaterThan(9);
  },
  30_000,
);

it('keeps the number of pieces that the player picked, until the site names another', () => {
  show(PerfectClearDrill, { seed: 1 }).press('3');
  cleanup();
  expect(started().way()).toHaveLength(3);
  cleanup();
  expect(started({ pieces: 5 }).way()).toHaveLength(5);
});

it('deals on after each clear, and keeps the best streak', () => {
  const view = started();
  const first = view.stack();
  view.solve();
  expect([view.notice(), view.brief()[0]]).toEqual(['Solved!', 'Streak 1 · best 1']);
  tap('r');
  view.solve();
  expect(view.brief()[0]).toBe('Streak 1 · best 1');
  tap('Enter');
  expect(view.stack()).not.toBe(first);
  view.solve();
  tap('Enter');
  tap('h');
  view.solve();
  expect(view.brief()[0]).toBe('Streak 0 · best 2');
  view.unmount();
  const again = started();
  expect([again.stack(), again.brief()[0]]).toEqual([first, 'Streak 0 · best 2']);
});

it('says at once that a piece has spoilt the clear, and takes back just that piece', () => {
  const view = started();
  view.play(...view.way()[0]!);
  const afterFirst = view.stack();
  view.play(...Array<Move>(5).fill('left'), 'rotateCw', 'hardDrop');
  expect(view.notice()).toBe('The clear is out of reach');
  view.press('Take it back');
  expect(view.stack()).toBe(afterFirst);
  view.solve();
  expect([view.notice(), view.brief()[0]]).toEqual(['Solved!', 'Streak 0 · best 0']);
});

it('says so before the lock, when a piece is lowered where it cannot get out', () => {
  const wells = readPuzzle({ board: '.GGG..GGGG\n'.repeat(4), queue: 'OIO', goal: { type: 'perfectClear' } });
  vi.spyOn(dealer, 'deal').mockImplementation(function* () {
    yield;
    return wells;
  });
  const view = started();
  view.play('hold', 'rotateCw', ...Array<Move>(10).fill('softDrop'));
  expect(view.notice()).toBe('');
  view.play(...Array<Move>(10).fill('softDrop'));
  expect([view.notice(), view.stack()]).toEqual([
    'The clear is out of reach',
    '.GGG..GGGG\n'.repeat(4).trim(),
  ]);
});

it('lets the player pick the number of pieces, each with a record of its own', () => {
  Object.entries(fixture).forEach(([key, text]) => localStorage.setItem(key, text));
  const view = show(PerfectClearDrill, { seed: 1 });
  expect(view.brief()[0]).toBe('Streak 0 · best 7');
  view.press('7');
  expect([view.stack().match(/\w/g)!.length, view.brief()[0]]).toEqual([12, 'Streak 0 · best 0']);
});

it.each([
  [{ pieces: 8 }, 'pieces> must be a whole number from 3 to 7, not 8.'],
  [{ seed: NaN }, 'seed> must be a number or at most 200 characters.'],
  [{ storageKey: '' }, 'storageKey> must be text'],
])('refuses %j', (props, message) => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  expect(() => render(<PerfectClearDrill {...props} />)).toThrow(message);
});
