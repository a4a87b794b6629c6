import { act } from '@testing-library/react';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import {
  fakeClock,
  keyDown,
  keyUp,
  mount,
  playing,
  RULES,
  stall,
  tap,
  track,
  wait,
} from '../../testing/game.tsx';

beforeEach(fakeClock);

describe('the clock', () => {
  it.each([
    ['classic', 1, { 900: 0, 1800: 1 }],
    ['simple', 1, { 1000: 1, 2000: 2 }],
    ['modern', 1, { 1000: 0, 2000: 1 }],
    ['modern', 3, { 618: 0, 1236: 1, 1854: 2 }],
  ] as const)('steps on time under %s at level %i', (rules, startLevel, expected) => {
    const rows = track(playing({ rules, startLevel }), 'y');
    wait(2000);
    expect(rows).toEqual(expected);
  });

  it('lets a classic piece fall 10 rows and score 10 in 9,450 ms, with one wake for each', () => {
    const game = playing();
    const woken = vi.fn();
    game.addon.subscribe(woken);
    wait(9450);
    expect([game.piece().y, game.state().score, woken.mock.calls.length]).toEqual([9, 10, 10]);
  });

  it('stands until the start and during a pause', () => {
    const game = mount();
    wait(5000);
    game.play('start');
    wait(300);
    game.play('pause');
    wait(5000);
    game.play('resume');
    const rows = track(game, 'y');
    wait(600);
    expect(rows).toEqual({ 600: 0 });
    expect(game.state().elapsedMs).toBe(900);
  });

  it('counts all the time of a game without gravity, and ends ultra to the millisecond', () => {
    const game = playing({ gravity: false, mode: 'ultra' });
    wait(119_999);
    tap('ArrowLeft');
    expect(game.state()).toMatchObject({ status: 'playing', elapsedMs: 119_999 });
    wait(1);
    expect(game.state()).toMatchObject({ outcome: 'goal', elapsedMs: 120_000 });
  });

  it('loses no fraction of a millisecond between keys', () => {
    const game = playing();
    for (let count = 0; count < 40; count++) {
      stall(0.75);
      tap('x');
    }
    expect(game.state().elapsedMs).toBe(30);
  });

  it.each(RULES)('gives the same game under %s at 30, 60 and 144 Hz', (rules) => {
    const keys = [
      'ArrowLeft',
      'x',
      'ArrowDown',
      'ArrowRight',
      'Space',
      'ArrowRight',
      'z',
      'ArrowDown',
      'ArrowLeft',
    ];
    const script = keys.flatMap((key, index) => [
      { send: keyDown, key, at: index * 431 + 7.5 },
      { send: keyUp, key, at: index * 431 + 400.5 },
    ]);
    let now = 0;
    performance.now = () => now;

    const replays = [30, 60, 144].map((hertz) => {
      now = 0;
      const game = playing({ rules, startLevel: 9 });
      const waiting = [...script];
      act(() => {
        for (let frame = 1; frame <= 4 * hertz; frame++) {
          now = (frame * 1000) / hertz;
          // As in a browser, a frame's keys come before its timers.
          while (waiting[0]?.at <= now) {
            const { send, key, at } = waiting.shift()!;
            send(key, { at });
          }
          vi.runOnlyPendingTimers();
        }
      });
      game.play('pause');
      game.unmount();
      expect(game.state().elapsedMs).toBe(4000);
      expect(game.state().pieces).toBeGreaterThan(0);
      return game.controls.getReplay();
    });
    expect(new Set(replays).size).toBe(1);
  });
});

describe('a stalled main thread', () => {
  it.each([
    [200, 1100],
    [250, 1150],
    [2100, 1150],
  ])('that delays a 900 ms sleep by %i ms gives the game %i ms', (late, elapsedMs) => {
    const game = playing();
    stall(late);
    wait(900);
    expect(game.state().elapsedMs).toBe(elapsedMs);
    wait(1800 - elapsedMs);
    expect(game.piece().y).toBe(1);
  });

  it.each([[[3000]], [[2000]], [[1000]], [[500, 1000, 1500, 2000, 2500]]])(
    'of 3 s gives the game at most 250 ms beyond its sleep, with keys pressed at %j',
    (times) => {
      const game = playing();
      const start = performance.now();
      stall(3000);
      for (const time of times) tap('x', { at: start + time });
      wait(0);
      game.play('pause');
      expect(game.piece().rotation).toBe(times.length % 4);
      expect(game.state().elapsedMs).toBeLessThanOrEqual(1150);
    },
  );
});

describe('the time stamp of a key', () => {
  const onFloor = { active: { type: 'O', rotation: 0, x: 4, y: 18 }, queue: 'T' } as const;

  it.each([
    [899, { type: 'T', x: 3 }],
    [900, { type: 'T', x: 2 }],
  ])('at %i ms decides which piece it moves when a lock at 900 ms is overdue', (time, piece) => {
    const game = playing({ setup: onFloor });
    const start = performance.now();
    stall(920);
    tap('ArrowLeft', { at: start + time });
    game.play('pause');
    expect(game.piece()).toMatchObject(piece);
    expect(game.state().elapsedMs).toBe(920);
  });

  it.each([
    ['before the last tick', -500, 900],
    ['in the future', 60_000, 950],
  ])('%s neither runs time back nor ahead', (_, offset, elapsedMs) => {
    const game = playing();
    wait(950);
    tap('ArrowLeft', { at: performance.now() + offset });
    expect([game.piece().x, game.state().elapsedMs]).toEqual([2, elapsedMs]);
    const rows = track(game, 'y');
    wait(850);
    expect(rows).toEqual({ 850: 1 });
  });
});
