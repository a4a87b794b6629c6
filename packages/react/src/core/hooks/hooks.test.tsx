import { act, renderHook } from '@testing-library/react';
import { StrictMode } from 'react';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { activeCells } from 'kostky/engine';
import {
  createTetrisStore,
  TetrisProvider,
  useTetrisControls,
  useTetrisEvent,
  useTetrisState,
  useTetrisTime,
} from '../../index.ts';
import { fakeClock, mount, rowsReady, wait } from '../../testing/game.tsx';

beforeEach(fakeClock);

function inGame<Value, Props>(hook: (props: Props) => Value, initialProps?: Props) {
  const store = createTetrisStore({ seed: 1, setup: { queue: 'TT' } });
  const used = vi.fn(hook);
  const wrapper = ({ children }) => <TetrisProvider store={store}>{children}</TetrisProvider>;
  const view = renderHook(used, { wrapper, initialProps });
  act(store.start);
  used.mockClear();
  return { ...view, store, used, move: (type) => act(() => store.dispatch({ type })) };
}

describe('useTetrisState', () => {
  it('renders only when the result differs in a shallow comparison', () => {
    const { result, used, move } = inGame(() => useTetrisState(({ score, pieces }) => ({ score, pieces })));
    move('left');
    move('pause');
    move('resume');
    expect(used).not.toHaveBeenCalled();
    move('hardDrop');
    expect(used).toHaveBeenCalledOnce();
    expect(result.current).toEqual({ score: 38, pieces: 1 });
  });

  it('takes an inline selector that makes new objects each time', () => {
    const { result, move } = inGame(() => useTetrisState((state) => activeCells(state)));
    move('left');
    expect(result.current.map(({ x }) => x).sort()).toEqual([2, 3, 3, 4]);
  });

  it('follows a new selector at once, and hands it the session', () => {
    const { result, rerender } = inGame(
      (select) => useTetrisState(select),
      (state) => state.status,
    );
    expect(result.current).toBe('playing');
    rerender((_, session) => session);
    expect(result.current).toEqual({ driver: 'player', assisted: false });
  });
});

describe('useTetrisTime', () => {
  it('runs with the clock between two steps of the game, and renders once a step', () => {
    const { result, used, store } = inGame(() => useTetrisTime(250));
    const seen = [200, 100, 250].map((ms) => (wait(ms), result.current));
    expect([seen, store.getState().elapsedMs, used.mock.results.map(({ value }) => value)]).toEqual([
      [0, 250, 500],
      0,
      [250, 500],
    ]);
  });

  it('follows frames by default, rests during a pause, and starts over with a new game', () => {
    const { result, store } = inGame(() => useTetrisTime());
    wait(96);
    expect(result.current).toBe(90);
    wait(15);
    act(store.pause);
    expect([result.current, vi.getTimerCount()]).toEqual([110, 0]);
    act(store.resume);
    act(store.restart);
    expect(result.current).toBe(0);
  });
});

describe('useTetrisControls', () => {
  it('never renders or changes, and drives the game', () => {
    const { result, used, rerender, store } = inGame(useTetrisControls);
    const controls = result.current;
    const { pause } = controls;
    act(pause);
    expect([store.getState().status, used.mock.calls.length]).toEqual(['paused', 0]);
    rerender();
    expect(result.current).toBe(controls);
  });
});

describe('useTetrisEvent', () => {
  it('calls the latest handler for its type alone, until it unmounts', () => {
    const [first, second] = [vi.fn(), vi.fn()];
    const { rerender, unmount, move, store, used } = inGame(
      (handler) => useTetrisEvent('hardDrop', handler),
      first,
    );
    rerender(second);
    move('left');
    move('hardDrop');
    expect(second.mock.calls).toEqual([
      [{ type: 'hardDrop', rows: 19 }, store.getState(), { driver: 'player', assisted: false }],
    ]);
    expect(used).toHaveBeenCalledOnce();
    unmount();
    move('hardDrop');
    expect([first.mock.calls.length, second.mock.calls.length]).toEqual([0, 1]);
  });

  it('hears the start of autoStart and a clear once each under StrictMode', () => {
    const heard = vi.fn();
    function Listener() {
      useTetrisEvent('start', heard);
      useTetrisEvent('clear', heard);
      return null;
    }
    mount({ autoStart: true, setup: rowsReady(2), children: <Listener /> }, StrictMode).play('hardDrop');
    expect(heard.mock.calls.map(([event]) => event)).toMatchObject([
      { type: 'start' },
      { type: 'clear', rows: [18, 19], points: 300 },
    ]);
  });
});

it.each([
  [() => useTetrisTime(0), /step in useTetrisTime.*from 1/],
  [() => useTetrisState(), /selector in useTetrisState.*state\.score/],
  [() => useTetrisEvent('gameover', () => {}), /useTetrisEvent.*gameOver.*gameover/],
])('a hook that is called wrongly says how to call it: %#', (hook, message) => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  expect(() => renderHook(hook, { wrapper: TetrisProvider })).toThrow(message);
});
