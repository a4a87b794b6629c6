import { act, fireEvent } from '@testing-library/react';
import { beforeEach, describe, expect, it } from 'vitest';
import { activeCells, ghostCells } from 'kostky/engine';
import { TouchPad } from '../../index.ts';
import { fakeClock, keyDown, keyUp, playing, RULES, stall, tap, track, wait } from '../../testing/game.tsx';

beforeEach(fakeClock);

const AT_LEFT_WALL = { active: { type: 'O', rotation: 0, x: 0, y: 0 }, queue: 'OO' } as const;

describe('a key that stays down', () => {
  it.each([
    ['classic', undefined, { 0: 1, 170: 2, 285: 3, 400: 4 }],
    ['simple', undefined, { 0: 1, 170: 2, 285: 3, 400: 4 }],
    ['modern', undefined, { 0: 1, 167: 2, 200: 3, 233: 4, 266: 5, 299: 6, 332: 7, 365: 8 }],
    ['classic', { repeatDelayMs: 250 }, { 0: 1, 250: 2, 365: 3 }],
    ['modern', { repeatRateMs: 100 }, { 0: 1, 167: 2, 267: 3, 367: 4 }],
    ['modern', { repeatDelayMs: 0, repeatRateMs: 150 }, { 0: 1, 150: 2, 300: 3 }],
    [
      'modern',
      { repeatDelayMs: 116.7, repeatRateMs: 16.7 },
      { 0: 1, 117: 2, 134: 3, 151: 4, 167: 5, 184: 6, 201: 7, 217: 8 },
    ],
    ['modern', { repeatDelayMs: 0.5, repeatRateMs: 0.001 }, { 0: 1, 1: 8 }],
    ['classic', { repeatRateMs: 0 }, { 0: 1, 170: 8 }],
    ['modern', { repeatDelayMs: 90, repeatRateMs: 0 }, { 0: 1, 90: 8 }],
    ['modern', { repeatDelayMs: 0, repeatRateMs: 0 }, { 0: 8 }],
  ] as const)('shifts on time under %s with the handling %j', (rules, handling, expected) => {
    const columns = track(playing({ rules, handling, setup: AT_LEFT_WALL }), 'x');
    keyDown('ArrowRight');
    wait(400);
    expect(columns).toEqual(expected);
  });

  it.each([
    ['classic', undefined, 340, { 0: 1, 170: 2, 255: 3, 340: 4 }],
    ['simple', undefined, 340, { 0: 1, 170: 2, 255: 3, 340: 4 }],
    ['modern', undefined, 100, { 0: 1, 33: 2, 66: 3, 99: 4 }],
    ['classic', { softDropRateMs: 20 }, 210, { 0: 1, 170: 2, 190: 3, 210: 4 }],
    ['modern', { softDropRateMs: 5 }, 12, { 0: 1, 5: 2, 10: 3 }],
  ] as const)('lowers on time under %s with the handling %j', (rules, handling, ms, expected) => {
    const rows = track(playing({ rules, handling, setup: AT_LEFT_WALL }), 'y');
    keyDown('ArrowDown');
    wait(ms);
    expect(rows).toEqual(expected);
  });

  it('stops on its release, and owes nothing to the repeats of the system', () => {
    const columns = track(playing({ setup: AT_LEFT_WALL }), 'x');
    keyDown('ArrowRight');
    for (let count = 0; count < 8; count++) {
      wait(35);
      keyDown('ArrowRight', { repeat: count % 2 === 0 });
    }
    keyUp('ArrowRight');
    wait(500);
    expect(columns).toEqual({ 0: 1, 170: 2 });
  });

  it('shifts and lowers at once, each at its own pace', () => {
    const game = playing({ setup: AT_LEFT_WALL });
    const [columns, rows] = [track(game, 'x'), track(game, 'y')];
    keyDown('ArrowRight');
    keyDown('ArrowDown');
    wait(290);
    expect([columns, rows]).toEqual([
      { 0: 1, 170: 2, 285: 3 },
      { 0: 1, 170: 2, 255: 3 },
    ]);
  });

  it('gives way to the opposite key, and repeats again when that is released', () => {
    const columns = track(playing({ setup: AT_LEFT_WALL }), 'x');
    keyDown('ArrowRight');
    wait(300);
    keyDown('ArrowLeft');
    wait(200);
    keyUp('ArrowLeft');
    wait(230);
    expect(columns).toEqual({ 0: 1, 170: 2, 285: 3, 300: 2, 470: 1, 615: 2, 730: 3 });
  });

  it('keeps its pace when the key that it outranks is released', () => {
    const columns = track(playing(), 'x');
    keyDown('ArrowLeft');
    wait(50);
    keyDown('ArrowRight');
    wait(100);
    keyUp('ArrowLeft');
    wait(200);
    expect(columns).toEqual({ 0: 2, 50: 3, 220: 4, 335: 5 });
  });

  it.each([
    ['a lock', 'Space', { 0: 3, 10: 2, 43: 1 }],
    ['a hold', 'c', { 0: 3, 10: 2, 43: 1 }],
    ['a turn', 'ArrowUp', { 10: -1 }],
  ])('stays charged across %s', (_, key, expected) => {
    const game = playing({ rules: 'modern' });
    keyDown('ArrowLeft');
    wait(289);
    const columns = track(game, 'x');
    tap(key);
    wait(43);
    expect(columns).toEqual(expected);
  });

  it('counts from its own time stamps, however late they are heard', () => {
    const game = playing({ setup: AT_LEFT_WALL });
    const start = performance.now();
    stall(60);
    keyDown('ArrowRight', { at: start + 10 });
    stall(260);
    // Repeats fall at 180 and 295.
    keyUp('ArrowRight', { at: start + 294 });
    wait(500);
    expect(game.piece().x).toBe(2);
  });

  it('takes new handling in mid-game', () => {
    const game = playing({ setup: AT_LEFT_WALL });
    game.update({ handling: { repeatDelayMs: 50, repeatRateMs: 10 } });
    const columns = track(game, 'x');
    keyDown('ArrowRight');
    wait(60);
    expect(columns).toEqual({ 0: 1, 50: 2, 60: 3 });
  });
});

describe('a rate of 0', () => {
  const handling = { repeatRateMs: 0, softDropRateMs: 0 };
  const onFloor = { active: { type: 'T', rotation: 2, x: 0, y: 17 }, queue: 'OO' } as const;
  const useResets = (game, count) =>
    game.play(...Array.from({ length: count }, (_, index) => (index % 2 ? 'left' : 'right')));

  it.each(RULES)('lowers to the floor at once under %s, and no press of it locks', (rules) => {
    const game = playing({ rules, handling, gravity: false, setup: AT_LEFT_WALL });
    keyDown('ArrowDown');
    expect(game.piece().y).toBe(18);
    wait(2000);
    keyUp('ArrowDown');
    tap('ArrowDown');
    expect(game.state().pieces).toBe(0);
  });

  it.each([
    ['Space', 0],
    ['c', 0],
    ['ArrowUp', -1],
  ])('keeps the piece at the wall in the same instant as %s', (key, x) => {
    const game = playing({ rules: 'modern', handling });
    keyDown('ArrowLeft');
    wait(167);
    tap(key);
    expect(game.piece().x).toBe(x);
  });

  it('slips into a gap that opens as the piece falls', () => {
    const board = 'GGGG......\n..........\n..........\nGGGGG.GGGG';
    const game = playing({ handling, setup: { board, active: { type: 'O', rotation: 0, x: 4, y: 16 } } });
    keyDown('ArrowLeft');
    wait(899);
    expect(game.piece()).toMatchObject({ x: 4, y: 16 });
    wait(1);
    expect(game.piece()).toMatchObject({ x: 0, y: 17 });
  });

  it('locks one piece when a slide uses the last reset, and stays charged for the next', () => {
    const game = playing({ rules: 'modern', handling, setup: onFloor });
    useResets(game, 12);
    keyDown('ArrowRight');
    wait(167);
    expect(game.state().pieces).toBe(1);
    expect(game.piece()).toEqual({ type: 'O', rotation: 0, x: 8, y: -1 });
  });

  it.each([
    ['a hard drop', () => [tap('Space'), keyDown('ArrowDown')]],
    ['a soft drop with no reset left', () => keyDown('ArrowDown')],
  ])('slides the piece after %s to the wall before it lowers it', (_, lock) => {
    const game = playing({ rules: 'modern', handling, setup: onFloor });
    useResets(game, 14);
    keyDown('ArrowLeft');
    wait(167);
    // The fifteenth reset leaves the T a row above the floor.
    tap('a');
    lock();
    expect(game.state().pieces).toBe(1);
    expect(game.piece()).toEqual({ type: 'O', rotation: 0, x: 0, y: 16 });
    expect(activeCells(game.state())).toEqual(ghostCells(game.state()));
  });
});

describe('keys, the pad and the controls', () => {
  const holds = {
    'the pad': [
      (game) => fireEvent.pointerDown(game.pad('right')),
      (game) => fireEvent.pointerUp(game.pad('right')),
    ],
    'press and release': [
      (game) => act(() => game.controls.press('right', 'stick')),
      (game) => act(() => game.controls.release('right', 'stick')),
    ],
  };

  it.each(Object.entries(holds))('share one repeat with %s', (_, [press, release]) => {
    const game = playing({ setup: AT_LEFT_WALL, children: <TouchPad /> });
    const columns = track(game, 'x');
    keyDown('ArrowRight');
    wait(100);
    press(game);
    wait(300);
    release(game);
    wait(120);
    keyUp('ArrowRight');
    wait(300);
    expect(columns).toEqual({ 0: 1, 100: 2, 270: 3, 385: 4, 515: 5 });
  });

  it.each(Object.entries(holds))('let a later key outrank %s', (_, [press]) => {
    const game = playing({ children: <TouchPad /> });
    const columns = track(game, 'x');
    press(game);
    wait(100);
    keyDown('ArrowLeft');
    wait(170);
    expect(columns).toEqual({ 0: 4, 100: 3, 270: 2 });
  });

  it.each(['pause', 'restart'] as const)('hold nothing after a %s', (command) => {
    const game = playing();
    keyDown('ArrowLeft');
    act(() => game.controls.press('softDrop'));
    game.play(command, 'resume');
    const before = game.piece();
    wait(800);
    expect(game.piece()).toEqual(before);
  });
});
