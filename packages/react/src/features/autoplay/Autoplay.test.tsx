import { act, fireEvent } from '@testing-library/react';
import { beforeEach, expect, it, vi } from 'vitest';
import { activePiece, formatBoard } from '../../engine.ts';
import { Autoplay, type AutoplayProps, type TetrisProps } from '../../index.ts';
import { openTab, setHidden, tap, wait } from '../../testing/tab.tsx';

function open(props?: AutoplayProps, game?: TetrisProps) {
  const tab = openTab(<Autoplay {...props} />, { seed: 1, ...game });
  return {
    ...tab,
    click: (name: string) => fireEvent.click(tab.page.getByRole('button', { name })),
    stage: () => `${tab.addon.getSession().driver} ${tab.state().status}`,
  };
}

function waitUntil(isDone: () => unknown) {
  for (let ms = 0; ms < 60_000 && !isDone(); ms += 20) wait(20);
  expect(isDone()).toBeTruthy();
}

beforeEach(() => void vi.useFakeTimers());

it.each(['classic', 'simple', 'modern'] as const)('clears rows under the gravity of %s rules', (rules) => {
  const game = open({}, { rules, startLevel: 7 });
  wait(60_000);
  expect(game.state().lines).toBeGreaterThan(20);
  expect(game.addon.getSession()).toEqual({ driver: 'bot', assisted: true });
  expect(document.body).toHaveFocus();
});

it.each(['p', 'Escape'])('stops for good at the key %s', (key) => {
  const game = open();
  wait(2000);
  expect(game.stage()).toBe('bot playing');
  tap(game.root, key);
  wait(5000);
  expect(game.stage()).toBe('player ready');
});

it('makes one move at a time, at its pace', () => {
  const times: number[] = [];
  const isMove = /shift|rotate|hardDrop/;
  open(
    { moveMs: 300 },
    { setup: { queue: 'OOOOOO' }, onEvent: ({ type }) => isMove.test(type) && times.push(performance.now()) },
  );
  wait(5000);
  expect(times.slice(1).map((time, index) => time - times[index]!)).toEqual(Array(14).fill(300));
});

it('plans again when the piece is not where it expected', () => {
  const game = open({}, { setup: { board: '.GGGGGGGGG\n'.repeat(4), queue: 'I' } });
  waitUntil(() => activePiece(game.state())?.x === 1);
  act(() => game.addon.drive('bot', { type: 'right' }));
  waitUntil(() => game.state().pieces);
  expect(game.state().lines).toBe(4);
});

it("gives way to a fresh game, and stays out of the player's", () => {
  const game = open();
  wait(5000);
  tap(game.root, ' ');
  expect(game.stage()).toBe('bot playing');
  tap(game.root, 'Enter');
  wait(5000);
  expect(game.addon.getSession()).toEqual({ driver: 'player', assisted: false });
  expect(formatBoard(game.state())).not.toMatch(/\w/);
  expect(game.page.getByRole('button', { name: 'Ukázka' })).toBeDisabled();
  game.finish();
  wait(10_000);
  expect(game.stage()).toBe('player over');
});

it('begins again after its own end, which it does not report', () => {
  const onGameOver = vi.fn();
  const game = open({ moveMs: 20 }, { mode: 'dig', onGameOver });
  waitUntil(() => game.state().outcome);
  wait(2000);
  expect(game.stage()).toBe('bot playing');
  expect(onGameOver).not.toHaveBeenCalled();
});

it('rests with no timer in a hidden tab, and goes on', () => {
  const game = open();
  wait(3000);
  setHidden(true);
  expect([game.stage(), vi.getTimerCount()]).toEqual(['bot paused', 0]);
  const { pieces } = game.state();
  setHidden(false);
  wait(3000);
  expect(game.state().pieces).toBeGreaterThan(pieces);
});

it.each(['attract is off', 'the visitor prefers reduced motion'])('waits for its button if %s', (reason) => {
  const matches = reason !== 'attract is off';
  vi.stubGlobal('matchMedia', () => Object.assign(new EventTarget(), { matches }));
  const game = open({ attract: matches });
  wait(5000);
  expect(game.stage()).toBe('player ready');
  game.click('Ukázka');
  wait(5000);
  expect(game.state().pieces).toBeGreaterThan(2);
});

it.each(['stopped', 'removed'])('leaves a ready game and no timer when it is %s', (end) => {
  const game = open();
  wait(3000);
  if (end === 'stopped') game.click('Zastavit ukázku');
  else game.update(null);
  expect([game.stage(), vi.getTimerCount()]).toEqual(['player ready', 0]);
});

it('lets autoStart come first', () => {
  const game = open({}, { autoStart: true });
  wait(3000);
  expect(game.stage()).toBe('player playing');
});

it.each([0, NaN, 10_001])('refuses a pace of %d', (moveMs) => {
  expect(() => open({ moveMs })).toThrow(
    `<Autoplay moveMs> must be a number from 1 to 10000, not ${moveMs}.`,
  );
});

it('attacks in a versus game', () => {
  const attacks: number[] = [];
  openTab(<Autoplay moveMs={1} />, {
    rules: 'modern',
    versus: true,
    seed: 1,
    onEvent: (event) => event.type === 'clear' && attacks.push(event.attack!.sent),
  });
  for (let steps = 0; steps < 100 && !attacks.some(Boolean); steps++) wait(50);
  expect(Math.max(...attacks)).toBeGreaterThanOrEqual(2);
});
