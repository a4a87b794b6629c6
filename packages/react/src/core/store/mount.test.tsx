import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { act, fireEvent, render } from '@testing-library/react';
import { createGame, gameOptions, nextPieces } from 'kostky/engine';
import { Activity, createRef, StrictMode } from 'react';
import { renderToString } from 'react-dom/server';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import {
  Board,
  createTetrisStore,
  StatsPanel,
  Tetris,
  TetrisProvider,
  TetrisRoot,
  type TetrisControls,
} from '../../index.ts';
import {
  fakeCanvas,
  fakeClock,
  keyDown,
  LAST_PIECE,
  LAYOUTS,
  mount,
  playing,
  setHidden,
  tap,
  wait,
} from '../../testing/game.tsx';

beforeEach(fakeClock);

describe('hydration', () => {
  const shown = (container) => container.querySelectorAll('canvas')[2].getAttribute('aria-label');
  const dealt = (seed) => nextPieces(createGame({ rules: 'modern', seed })).join(', ');

  it.each([
    [{}, 0],
    [{ layout: 'compact', mode: 'ultra', locale: 'en' }, 0],
    [{ seed: 'daily', mode: 'dig' }, 'daily'],
    [{ store: createTetrisStore({ rules: 'modern' }) }, 0],
  ] as const)('%# matches the server, and draws a seed only afterwards', (props, serverSeed) => {
    const random = vi.spyOn(Math, 'random').mockReturnValue(0.25);
    const ref = createRef<TetrisControls>();
    const page = <Tetris rules="modern" {...props} ref={ref} />;
    const container = document.body.appendChild(document.createElement('div'));
    container.innerHTML = renderToString(page);
    const root = container.firstChild;
    expect(shown(container)).toBe(dealt(serverSeed));

    random.mockReturnValue(0.5);
    const complain = vi.spyOn(console, 'error');
    render(page, { container, hydrate: true, wrapper: StrictMode, onRecoverableError: complain });
    const { seed } = gameOptions(ref.current!.getState());
    expect(complain).not.toHaveBeenCalled();
    expect(container.firstChild).toBe(root);
    expect(seed === serverSeed).toBe('seed' in props);
    expect(shown(container)).toBe(dealt(seed));
  });
});

describe('mounting', () => {
  it('under StrictMode gives one clock, one keyboard and one of each event', () => {
    const onEvent = vi.fn();
    const game = mount({ layout: 'full', autoStart: true, keyScope: 'document', onEvent }, StrictMode);
    expect(vi.getTimerCount()).toBe(1);
    tap('ArrowLeft');
    wait(1800);
    expect(game.state().score).toBe(2);
    expect(onEvent.mock.calls.map(([event]) => event.type)).toEqual(['start', 'spawn', 'shift']);
  });

  it('200 times in mid-play leaves no listener, timer, frame or observer', () => {
    const observers = fakeCanvas();
    // React adds listeners of its own to a container, once and for good.
    const view = render(<div />);
    const listeners: unknown[][] = [];
    const { addEventListener: add, removeEventListener: remove } = EventTarget.prototype;
    const { addEventListener: addToWindow, removeEventListener: removeFromWindow } = window;
    for (const [target, ownAdd, ownRemove] of [
      [EventTarget.prototype, add, remove],
      [window, addToWindow, removeFromWindow],
    ] as const) {
      vi.spyOn(target, 'addEventListener').mockImplementation(function (type, listener, capture) {
        listeners.push([this, type, listener, !!capture]);
        ownAdd.call(this, type, listener, capture);
      });
      vi.spyOn(target, 'removeEventListener').mockImplementation(function (type, listener, capture) {
        const entry = [this, type, listener, !!capture];
        const index = listeners.findIndex((other) => other.every((item, at) => item === entry[at]));
        if (index >= 0) listeners.splice(index, 1);
        ownRemove.call(this, type, listener, capture);
      });
    }

    for (let count = 0; count < 200; count++) {
      const store = createTetrisStore();
      const keyScope = count % 2 ? 'focus' : 'document';
      view.rerender(
        count < 4 ? (
          <StrictMode>
            <Tetris
              store={store}
              rules="modern"
              mode="sprint"
              layout={LAYOUTS[count >> 1]}
              keyScope={keyScope}
            />
          </StrictMode>
        ) : (
          <TetrisProvider store={store} keyScope={keyScope}>
            <TetrisRoot>
              <Board />
            </TetrisRoot>
          </TetrisProvider>
        ),
      );
      act(store.start);
      keyDown('ArrowLeft');
      wait(0);
      fireEvent.focusOut(document.activeElement!);
      expect(Math.min(listeners.length, observers.size, vi.getTimerCount())).toBeGreaterThan(0);
      view.rerender(<div />);
      expect([listeners, observers.size, vi.getTimerCount()]).toEqual([[], 0, 0]);
    }
  });

  it('stores nothing and asks the network for nothing', () => {
    const spies = [vi.spyOn(Storage.prototype, 'setItem'), vi.spyOn(Storage.prototype, 'getItem'), vi.fn()];
    vi.stubGlobal('fetch', spies[2]);
    const game = playing({ layout: 'full', setup: LAST_PIECE });
    game.play('pause', 'resume', 'hardDrop');
    expect([game.status(), ...spies.flatMap((spy) => spy.mock.calls)]).toEqual(['over']);
  });
});

describe('a game that <Activity> hides', () => {
  it('pauses, tells the site, and plays on from there when the player resumes', async () => {
    const [store, onEvent] = [createTetrisStore(), vi.fn()];
    const page = (mode) => (
      <Activity mode={mode}>
        <Tetris store={store} autoStart onEvent={onEvent} />
      </Activity>
    );
    const { rerender } = render(page('visible'), { wrapper: StrictMode });
    await act(async () => wait(300));
    expect(store.getState().status).toBe('playing');
    await act(async () => rerender(page('hidden')));
    wait(5000);
    await act(async () => rerender(page('visible')));
    wait(5000);
    expect(store.getState()).toMatchObject({ status: 'paused', elapsedMs: 300 });
    act(store.resume);
    tap('ArrowLeft');
    expect(onEvent.mock.calls.map(([event]) => event.type).join(' ')).toBe('start spawn pause resume shift');
  });
});

describe('an idle game', () => {
  it.each([
    ['ready', (game) => act(game.addon.reset)],
    ['paused', (game) => game.play('hardDrop', 'pause')],
    ['over', (game) => game.play(...Array(30).fill('hardDrop'))],
    ['hidden', () => setHidden(true)],
  ])('has no timer or frame after one last paint: %s', (_, stop) => {
    fakeCanvas();
    const game = playing({
      rules: 'modern',
      mode: 'sprint',
      children: [<Board key="a" />, <StatsPanel key="b" />],
    });
    keyDown('ArrowLeft');
    wait(50);
    expect(vi.getTimerCount()).toBeGreaterThan(1);
    stop(game);
    wait(16);
    expect(vi.getTimerCount()).toBe(0);
  });

  it('in play sleeps on one timer between steps, and on none without gravity', () => {
    fakeCanvas();
    const counts = [true, false].map((gravity) => {
      const game = playing({ layout: 'full', gravity });
      tap('Space');
      wait(400);
      const count = vi.getTimerCount();
      game.unmount();
      return count;
    });
    expect(counts).toEqual([1, 0]);
  });
});

describe('the stylesheet', () => {
  afterEach(() => void vi.unstubAllEnvs());

  it.each([
    ['development', false, [[expect.stringContaining("import 'kostky/styles.css'")]]],
    ['development', true, []],
    ['production', false, [[expect.stringContaining("import 'kostky/styles.css'")]]],
    ['production', true, []],
  ])('in %s, imported: %s, is warned of only if it is missing', (mode, imported, warnings) => {
    vi.stubEnv('NODE_ENV', mode);
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    if (imported)
      render(<style>{readFileSync(join(import.meta.dirname, '../styles/theme.css'), 'utf8')}</style>);
    mount();
    expect(warn.mock.calls).toEqual(warnings);
  });
});
