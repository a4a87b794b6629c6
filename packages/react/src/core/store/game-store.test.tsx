import { act, render } from '@testing-library/react';
import { createRef } from 'react';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { activePiece, gameOptions, verifyReplay } from 'kostky/engine';
import { createTetrisStore, Tetris, type TetrisControls } from '../../index.ts';
import { fakeClock, LAST_PIECE, mount, playing, wait } from '../../testing/game.tsx';

beforeEach(fakeClock);

describe('the controls', () => {
  it('are the ref of <Tetris>, the same throughout', () => {
    const ref = createRef<TetrisControls>();
    const game = mount({ layout: 'full', ref });
    game.update({ layout: 'compact', rules: 'modern' });
    expect(ref.current).toBe(game.controls);
    expect(Object.keys(ref.current!).sort().join(' ')).toBe(
      'dispatch focus getReplay getState pause press release restart resume start',
    );
    game.unmount();
    expect(ref.current).toBeNull();
  });

  it('start, pause, resume and restart, and give the state and the replay', () => {
    const game = mount({ seed: 1 });
    const statuses = (
      ['resume', 'pause', 'start', 'start', 'pause', 'resume', 'pause', 'start'] as const
    ).map((name) => {
      act(game.controls[name]);
      return game.status();
    });
    expect(statuses.join(' ')).toBe('ready ready playing playing paused playing paused playing');
    game.play('hardDrop');
    expect(verifyReplay(game.controls.getReplay()!)).toMatchObject({ value: { score: 38, pieces: 1 } });
    act(game.controls.restart);
    expect(game.state()).toMatchObject({ status: 'playing', score: 0 });
  });

  it.each([
    ['start', true],
    ['resume', true],
    ['restart', true],
    ['focus', true],
    ['pause', false],
  ] as const)('%s moves focus to the game: %s', (name, moves) => {
    const game = mount();
    game.play('start', 'pause');
    expect(game.root).not.toHaveFocus();
    act(game.controls[name]);
    expect(document.activeElement === game.root).toBe(moves);
  });

  it('restart with a given seed, for that game only', () => {
    const game = playing();
    act(() => game.controls.dispatch({ type: 'restart', seed: 'daily' }));
    expect(gameOptions(game.state()).seed).toBe('daily');
    game.play('restart');
    expect(gameOptions(game.state()).seed).toBe(1);
  });

  it.each([
    [{ type: 'jump' }, /action\.type.*jump/],
    [{ type: 'tick', ms: 1.5 }, /tick\.ms.*1\.5/],
    [{ type: 'restart', seed: NaN }, /seed.*NaN/],
  ])('throw for the action %j, and the game goes on', (action, message) => {
    const game = playing();
    expect(() => game.controls.dispatch(action)).toThrow(message);
    wait(900);
    expect(game.piece().y).toBe(0);
  });
});

describe('createTetrisStore', () => {
  it('plays outside React with no timer, and tells subscribers until their undo', () => {
    const { start, dispatch, getState, subscribe } = createTetrisStore({ seed: 1 });
    const scores: number[] = [];
    const undo = subscribe(() => scores.push(getState().score));
    start();
    dispatch({ type: 'tick', ms: 900 });
    undo();
    dispatch({ type: 'hardDrop' });
    expect([scores, getState().score, vi.getTimerCount()]).toEqual([[0, 1], 37, 0]);
  });

  it('runs its clock only while a provider holds it, and keeps the game in between', () => {
    const store = createTetrisStore({ setup: { queue: 'T' } });
    store.start();
    for (const y of [0, 1]) {
      wait(5000);
      const { unmount, container } = render(<Tetris store={store} />);
      wait(900);
      expect(container.querySelector('[data-stat="score"]')).toHaveTextContent(`${y + 1}`);
      unmount();
      expect(activePiece(store.getState())!.y).toBe(y);
    }
  });

  it('takes game props over its own options, and can be swapped for another', () => {
    const [first, second] = [createTetrisStore({ rules: 'modern', startLevel: 3 }), createTetrisStore()];
    const { rerender, container } = render(<Tetris store={first} startLevel={5} />);
    expect(gameOptions(first.getState())).toMatchObject({ rules: { hold: true }, startLevel: 5 });
    act(first.start);
    rerender(<Tetris store={second} />);
    expect(container.firstChild).toHaveAttribute('data-status', 'ready');
    wait(5000);
    expect(first.getState().elapsedMs).toBe(0);
  });

  it('refuses bad options at once', () => {
    expect(() => createTetrisStore({ mode: 'zen' })).toThrow(/mode.*endless/);
  });

  it('tells subscribers nothing when nothing changed, so that one may call the controls', () => {
    const store = createTetrisStore({ seed: 1 });
    const listener = vi.fn(() => store.getState().score >= 38 && store.pause());
    store.start();
    store.subscribe(listener);
    store.dispatch({ type: 'hold' });
    expect(listener).not.toHaveBeenCalled();
    store.dispatch({ type: 'hardDrop' });
    expect(store.getState().status).toBe('paused');
  });

  it('shows and reports the end although a subscriber throws, and does not swallow the error', () => {
    const store = createTetrisStore({ setup: LAST_PIECE });
    const onGameOver = vi.fn();
    store.subscribe(() => {
      if (store.getState().outcome) throw new Error('from the site');
    });
    const { container, unmount } = render(<Tetris store={store} autoStart onGameOver={onGameOver} />);
    const errors: unknown[] = [];
    const attempt = (work) => {
      try {
        work();
      } catch (error) {
        errors.push(error);
      }
    };
    act(() => attempt(() => store.dispatch({ type: 'hardDrop' })));
    attempt(() => vi.advanceTimersByTime(0));
    const seen = [(container.firstChild as HTMLElement).dataset.status, onGameOver.mock.calls.length];
    expect([seen, errors]).toEqual([['over', 1], [new Error('from the site')]]);
    unmount();
  });
});
