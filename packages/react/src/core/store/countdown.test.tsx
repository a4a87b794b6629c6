import { act } from '@testing-library/react';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { gameOptions, verifyReplay } from 'kostky/engine';
import {
  fakeClock,
  keyDown,
  keyUp,
  mount,
  playing,
  setHidden,
  tap,
  textsOf,
  track,
  wait,
} from '../../testing/game.tsx';

beforeEach(fakeClock);

const counting = (props = {}) => playing({ countdownMs: 1500, rules: 'modern', ...props });
const standing = (game) => `${game.status()} ${game.root.dataset.countdown ?? '-'}`;

describe('a countdown', () => {
  it.each([
    [1500, [499, 1, 500, 499, 1], 'ready 3, ready 2, ready 1, ready 1, playing -'],
    [5000, [999, 1, 3999, 1], 'ready 5, ready 4, ready 1, playing -'],
    [100, [0, 99, 1], 'ready 3, ready 1, playing -'],
  ])('of %i ms counts to the start, and takes none of the game’s time', (countdownMs, waits, expected) => {
    const game = counting({ countdownMs });
    expect(waits.map((ms) => (wait(ms), standing(game))).join(', ')).toBe(expected);
    wait(100);
    game.play('pause');
    expect(verifyReplay(game.controls.getReplay()!)).toMatchObject({ value: { elapsedMs: 100 } });
  });

  it('shows only its number over the board, and comes before a resume and a restart too', () => {
    const game = counting({ layout: 'arena' });
    expect(textsOf(game.overlay())).toEqual(['3']);
    wait(1500);
    const seen = ['p', 'p', 1500, 'r', 1500].map((step) => {
      if (typeof step === 'number') wait(step);
      else tap(step);
      return standing(game);
    });
    expect(seen).toEqual(['paused -', 'paused 3', 'playing -', 'ready 3', 'playing -']);
  });

  it.each([
    ['P', () => tap('p')],
    ['leaving the game', (game) => game.root.blur()],
    ['a hidden tab', () => setHidden(true)],
  ])('is called off by %s', (_, interrupt) => {
    const game = counting();
    wait(700);
    interrupt(game);
    wait(5000);
    expect([standing(game), vi.getTimerCount()]).toEqual(['ready -', 0]);
  });

  it('makes no move, but keeps the page from scrolling', () => {
    const game = counting();
    expect(['Space', 'ArrowUp', 'c', 'ArrowLeft'].every((key) => tap(key))).toBe(true);
    wait(1500);
    expect([game.state().pieces, game.piece()]).toEqual([0, { type: 'T', rotation: 0, x: 3, y: -1 }]);
  });

  it.each([
    [1000, { 0: 2, 33: 1, 66: 0 }],
    [100, { 67: 2, 100: 1 }],
  ])('charges a shift that goes down %i ms before its end', (before, expected) => {
    const game = counting();
    wait(1500 - before);
    keyDown('ArrowLeft');
    wait(before);
    const charged = game.piece().x < 3 ? { 0: game.piece().x } : {};
    const columns = track(game, 'x');
    wait(100);
    expect({ ...charged, ...columns }).toEqual(expected);
  });

  it('charges a shift that was down before it began', () => {
    const game = counting({ handling: { repeatRateMs: 0 } });
    wait(1500);
    tap('p');
    keyDown('ArrowRight');
    tap('p');
    wait(1500);
    expect(game.piece().x).toBe(7);
    keyUp('ArrowRight');
  });

  it('begins again with new pieces on a restart, and goes on through a change of props', () => {
    const game = counting({ seed: undefined });
    const { seed } = gameOptions(game.state());
    wait(1000);
    tap('r');
    expect([standing(game), gameOptions(game.state()).seed === seed]).toEqual(['ready 3', false]);
    game.update({ mode: 'sprint' });
    wait(1500);
    expect([standing(game), gameOptions(game.state()).mode]).toEqual(['playing -', 'sprint']);
  });

  it('comes before autoStart, but not before a dispatched start', () => {
    const game = mount({ countdownMs: 1500, autoStart: true });
    expect(game.addon.getSession().countdown).toBe(3);
    act(() => game.controls.dispatch({ type: 'start' }));
    expect(standing(game)).toBe('playing -');
  });
});
