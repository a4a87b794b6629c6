import { act, fireEvent, render, screen } from '@testing-library/react';
import { createPortal } from 'react-dom';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { createGame, formatBoard, reduce, type Move } from 'kostky/engine';
import {
  fakeClock,
  keyDown,
  keyUp,
  LAST_PIECE,
  mount,
  playing,
  setHidden,
  tap,
  wait,
} from '../../testing/game.tsx';

beforeEach(fakeClock);

const ALL_MOVE_KEYS = [
  'ArrowLeft',
  'ArrowRight',
  'ArrowDown',
  'ArrowUp',
  'x',
  'z',
  'y',
  'a',
  'c',
  'Shift',
  'Space',
];
const MODERN = { rules: 'modern', seed: 1, setup: { queue: 'TLJ' } } as const;
const after = (...moves: Move[]) =>
  (['start', ...moves] as const).reduce((state, type) => reduce(state, { type }), createGame(MODERN));

describe('a key', () => {
  it.each([
    ['ArrowLeft', 'left'],
    ['ArrowRight', 'right'],
    ['ArrowDown', 'softDrop'],
    ['ArrowUp', 'rotateCw'],
    ['x', 'rotateCw'],
    ['z', 'rotateCcw'],
    ['y', 'rotateCcw'],
    ['a', 'rotate180'],
    ['c', 'hold'],
    ['Shift', 'hold'],
    ['Space', 'hardDrop'],
  ] as const)('%s makes the move %s and scrolls nothing', (key, move) => {
    const game = playing(MODERN);
    expect(tap(key)).toBe(true);
    expect(game.state()).toEqual(after(move));
  });

  it.each([
    ['Caps Lock', { key: 'X', code: 'KeyX' }, ['rotateCw']],
    ['Shift held', { key: 'X', code: 'KeyX', shiftKey: true }, ['rotateCw']],
    ['QWERTZ', { key: 'y', code: 'KeyZ' }, ['rotateCcw']],
    ['AZERTY', { key: 'a', code: 'KeyQ' }, ['rotate180']],
    ['AZERTY, in the place of A', { key: 'q', code: 'KeyA' }, []],
    ['Dvorak', { key: 'z', code: 'Slash' }, ['rotateCcw']],
    ['Dvorak, in the place of Z', { key: ';', code: 'KeyZ' }, []],
    ['Cyrillic', { key: 'ч', code: 'KeyX' }, ['rotateCw']],
    ['Cyrillic with Caps Lock', { key: 'С', code: 'KeyC' }, ['hold']],
    ['Greek', { key: 'α', code: 'KeyA' }, ['rotate180']],
    ['a keyboard with no codes', { key: 'x', code: '' }, ['rotateCw']],
    ['the number pad', { key: 'ArrowLeft', code: 'Numpad4' }, ['left']],
    ['an IME', { key: 'Process', code: 'KeyX', isComposing: true }, []],
    ['an IME in Safari', { key: ' ', code: 'Space', keyCode: 229 }, []],
    ['Ctrl + R', { key: 'r', code: 'KeyR', ctrlKey: true }, []],
    ['Cmd + R', { key: 'r', code: 'KeyR', metaKey: true }, []],
    ['Alt + ←', { key: 'ArrowLeft', code: 'ArrowLeft', altKey: true }, []],
    ['Tab', { key: 'Tab', code: 'Tab' }, []],
    ['Enter in play', { key: 'Enter', code: 'Enter' }, []],
  ] as const)('works as printed, or is left to the browser: %s', (_, init, moves) => {
    const game = playing(MODERN);
    game.play('right');
    expect(tap(init.key, init)).toBe(moves.length > 0);
    expect(game.state()).toEqual(after('right', ...moves));
  });

  it('for a move that the rules lack is left to the browser', () => {
    playing();
    expect(['z', 'y', 'a', 'c', 'Shift'].filter((key) => tap(key))).toEqual([]);
  });

  it.each([true, false])('held for 2 s drops once and turns once, when event.repeat is %s', (repeat) => {
    const onEvent = vi.fn();
    playing({ onEvent });
    for (const key of ['ArrowUp', 'Space']) {
      keyDown(key);
      for (let count = 0; count < 20; count++) {
        wait(100);
        expect(keyDown(key, { repeat })).toBe(true);
      }
      keyUp(key);
    }
    const types = onEvent.mock.calls.map(([event]) => event.type);
    expect(types).toEqual(['start', 'spawn', 'rotate', 'hardDrop', 'lock', 'spawn']);
  });

  it('applies in the order pressed within one frame', () => {
    const game = playing(MODERN);
    act(() => ['ArrowLeft', 'x', 'Space', 'c', 'ArrowRight', 'z'].forEach((key) => keyDown(key)));
    expect(game.state()).toEqual(after('left', 'rotateCw', 'hardDrop', 'hold', 'right', 'rotateCcw'));
  });

  it('does nothing during a pause, and lets the page scroll', () => {
    const game = playing(MODERN);
    wait(400);
    tap('p');
    const paused = game.state();
    expect(ALL_MOVE_KEYS.filter((key) => keyDown(key))).toEqual([]);
    wait(5000);
    expect(game.state()).toBe(paused);
    tap('p');
    wait(599);
    expect(game.piece()).toEqual({ type: 'T', rotation: 0, x: 3, y: -1 });
    wait(1);
    expect(game.piece()).toEqual({ type: 'T', rotation: 0, x: 3, y: 0 });
  });
});

describe('the keys that start, pause and restart', () => {
  const reach = { ready: [], playing: ['start'], paused: ['start', 'pause'], over: ['start', 'hardDrop'] };

  it.each([
    ['ready', { Enter: 'new', r: 'new', p: 'ready', Escape: 'ready', Space: 'ready' }],
    ['playing', { Enter: 'playing', r: 'new', p: 'paused', Escape: 'paused' }],
    ['paused', { Enter: 'playing', r: 'new', p: 'playing', Escape: 'paused', Space: 'paused' }],
    ['over', { Enter: 'new', r: 'new', p: 'over', Escape: 'over', Space: 'over' }],
  ] as const)('do what is listed while %s', (status, expected) => {
    const results = Object.keys(expected).map((key) => {
      const onEvent = vi.fn();
      const game = mount({ setup: LAST_PIECE, onEvent });
      game.play(...reach[status]);
      game.controls.focus();
      onEvent.mockClear();
      tap(key);
      const result = onEvent.mock.calls[0]?.[0].type === 'start' ? 'new' : game.status();
      game.unmount();
      return [key, result];
    });
    expect(Object.fromEntries(results)).toEqual(expected);
  });

  it('act once however long they are held', () => {
    const game = playing();
    keyDown('p');
    keyDown('p');
    expect(game.status()).toBe('paused');
    keyDown('r');
    tap('Space');
    keyDown('r');
    expect(game.state().pieces).toBe(1);
  });

  it('let Esc reach the host', () => {
    const heard = vi.fn();
    playing({}, ({ children }) => <div onKeyDown={heard}>{children}</div>);
    expect(tap('Escape')).toBe(false);
    expect(heard).toHaveBeenCalledOnce();
  });
});

describe('the keys prop', () => {
  it('replaces the controls that it names and keeps the others', () => {
    const game = playing({
      ...MODERN,
      keys: { left: ['A'], hardDrop: ['Enter'], hold: [' '], rotateCw: [] },
    });
    expect(['ArrowLeft', 'ArrowUp', 'x', 'c'].filter((key) => tap(key))).toEqual([]);
    ['a', 'Enter', 'Space', 'ArrowRight'].forEach((key) => tap(key));
    expect(game.state()).toEqual(after('left', 'hardDrop', 'hold', 'right'));
  });

  it('applies in mid-game, and cannot take Tab', () => {
    const game = playing(MODERN);
    vi.spyOn(console, 'error').mockImplementation(() => {});
    game.update({ keys: { left: ['Tab', 'j'] } });
    expect([tap('Tab'), tap('j')]).toEqual([false, true]);
    expect(game.state()).toEqual(after('left'));
  });
});

describe('a key named by its code', () => {
  it('outranks the name that it shares with another key', () => {
    const game = playing({ ...MODERN, keys: { rotateCw: ['ShiftLeft'], left: ['KeyA'] } });
    keyDown('Shift', { code: 'ShiftLeft', shiftKey: true });
    tap('q', { code: 'KeyA' });
    expect(game.state()).toEqual(after('rotateCw', 'left'));
    tap('Shift', { code: 'ShiftRight', shiftKey: true });
    expect(game.state()).toEqual(after('rotateCw', 'left', 'hold'));
    expect(game.preferences().preferences.keys.rotate180).toEqual([]);
  });

  it('works for an add-on too', () => {
    const [game, onPress] = [playing(), vi.fn()];
    act(() => void game.addon.claimKey({ keys: ['Digit1'], label: 'One', onPress }));
    tap('+', { code: 'Digit1' });
    expect(onPress).toHaveBeenCalledOnce();
  });
});

describe('Ctrl', () => {
  const underCtrl = (key) => tap(key, { ctrlKey: true });

  it.each(['Control', 'ControlLeft'])(
    'bound as %s acts, and leaves the browser all but the moves',
    (name) => {
      const game = playing({ ...MODERN, keys: { rotateCcw: [name] } });
      keyDown('Control', { code: 'ControlLeft', ctrlKey: true });
      expect(['ArrowLeft', 'Space', 'r', 'p', 'l'].filter(underCtrl)).toEqual(['ArrowLeft', 'Space']);
      expect(game.state()).toEqual(after('rotateCcw', 'left', 'hardDrop'));
    },
  );

  it('unbound leaves the browser every key', () => {
    const game = playing(MODERN);
    expect(['Control', 'ArrowLeft', 'c'].filter(underCtrl)).toEqual([]);
    expect(game.state()).toEqual(after());
  });
});

it('captureEscape keeps from the page the Esc that pauses, and no other', () => {
  const [inReact, onWindow] = [vi.fn(), vi.fn()];
  const game = playing({ captureEscape: true }, ({ children }) => <div onKeyDown={inReact}>{children}</div>);
  window.addEventListener('keydown', onWindow);
  expect([keyDown('Escape'), keyDown('Escape', { repeat: true }), game.status()]).toEqual([
    true,
    true,
    'paused',
  ]);
  expect([inReact.mock.calls, onWindow.mock.calls]).toEqual([[], []]);
  keyUp('Escape');
  expect([tap('Escape'), inReact.mock.calls.length, onWindow.mock.calls.length]).toEqual([false, 1, 1]);
  window.removeEventListener('keydown', onWindow);
});

it('of two games that hear the whole page, each hears its own keys whichever has focus', () => {
  const first = playing({ keyScope: 'document', keys: { left: ['j'] } });
  const second = playing({ keyScope: 'document' });
  for (const game of [first, second]) {
    game.controls.focus();
    ['j', 'ArrowLeft'].forEach((key) => tap(key));
  }
  expect([first.piece().x, second.piece().x]).toEqual([1, 1]);
});

describe.each(['focus', 'document'] as const)('with keyScope %s', (keyScope) => {
  const outside = () => render(<button>Outside</button>).getByText('Outside');

  it.each([
    ['focus moves away', () => outside().focus()],
    ['the window loses focus', () => fireEvent.blur(window)],
    ['the tab is hidden', () => [setHidden(true), setHidden(false)]],
    ['a context menu opens', () => fireEvent.contextMenu(document.body)],
    ['it is released under Cmd', () => [keyDown('Meta', { metaKey: true }), keyUp('Meta')]],
    ['it is released under Cmd, which stays down', () => keyDown('Meta', { metaKey: true })],
    ['it is released under Ctrl', () => keyUp('j', { ctrlKey: true })],
    ['Shift changes its name', () => keyUp('J', { shiftKey: true })],
    ['the layout changes its name', () => keyUp('о', { code: 'KeyJ' })],
    ['an IME takes it', () => keyUp('Process', { code: 'KeyJ', isComposing: true })],
    ['its binding changes', (game) => [game.update({ keys: {} }), keyUp('j'), game.update({})]],
    ['keyScope changes', (game) => [game.update({ keyScope: 'none' }), game.update({})]],
    [
      'the host swallows the keyup',
      () => {
        document.addEventListener('keyup', (event) => event.stopPropagation(), { capture: true, once: true });
        keyUp('j');
      },
    ],
  ])('a key does not stay down when %s', (_, loseKeyUp) => {
    const game = playing({ keyScope, keys: { left: ['j'] } });
    keyDown('j');
    loseKeyUp(game);
    act(game.controls.resume);
    wait(600);
    expect(game.piece().x).toBe(2);
    tap('j');
    expect(game.piece().x).toBe(1);
  });

  it('either Shift works again after both were down, for which Windows sends one keyup', () => {
    const game = playing({ keyScope, keys: { rotateCw: ['Shift'] } });
    keyDown('Shift', { code: 'ShiftLeft' });
    tap('Shift', { code: 'ShiftRight' });
    const { rotation } = game.piece();
    tap('Shift', { code: 'ShiftLeft' });
    expect(game.piece().rotation).toBe(rotation + 1);
  });

  it.each(['beside the game', 'inside it', 'in a portal'])('fields %s keep every key', (place) => {
    const fields = (
      <>
        <input data-testid="field" />
        <textarea data-testid="field" />
        <select data-testid="field" />
        <div data-testid="field" contentEditable tabIndex={0} />
        <div data-testid="field" role="slider" tabIndex={0} />
      </>
    );
    const children = { 'inside it': fields, 'in a portal': createPortal(fields, document.body) }[place];
    if (!children) render(fields);
    const game = playing({ ...MODERN, keyScope, children });
    for (const field of screen.getAllByTestId('field')) {
      field.focus();
      expect([...'prx', 'Space', 'ArrowLeft', 'ArrowDown', 'Enter'].filter((key) => tap(key))).toEqual([]);
    }
    expect(game.state()).toEqual(after());
  });

  it('a focused button or link keeps Space and Enter, and passes the arrows on', () => {
    const game = playing({ ...MODERN, keyScope, layout: 'full', header: <a href="#home">Home</a> });
    for (const element of [game.button('Restart'), screen.getByText('Home')]) {
      element.focus();
      expect([tap('Space'), tap('Enter'), tap('ArrowLeft')]).toEqual([false, false, true]);
    }
    expect(game.state()).toEqual(after('left', 'left'));
  });

  it('only the focused one of two games moves, and it plays on when the other goes', () => {
    const first = playing({ keyScope });
    const second = playing({ keyScope });
    tap('ArrowLeft');
    expect([first.piece().x, second.piece().x]).toEqual([3, 2]);
    first.unmount();
    keyDown('ArrowLeft');
    wait(170);
    expect(second.piece().x).toBe(0);
  });

  it('a game in a dialog hears its keys', () => {
    const game = playing({ keyScope }, ({ children }) => <div role="dialog">{children}</div>);
    tap('Space');
    expect(formatBoard(game.state())).toContain('...TTT....');
  });
});

describe('keyScope', () => {
  it.each([
    ['focus', 'ready', 'playing'],
    ['document', 'playing', 'playing'],
    ['none', 'ready', 'ready'],
  ] as const)('%s: Enter on the page leaves it %s, and Enter in the game %s', (keyScope, page, inside) => {
    const game = mount({ keyScope });
    expect([tap('ArrowDown'), tap('Space')]).toEqual([false, false]);
    tap('Enter');
    expect(game.status()).toBe(page);
    game.controls.focus();
    tap('Enter');
    expect(game.status()).toBe(inside);
  });

  it('document leaves a field in a shadow root alone', () => {
    const game = playing({ keyScope: 'document' });
    const field = document.createElement('input');
    render(<div />)
      .container.attachShadow({ mode: 'open' })
      .append(field);
    expect(fireEvent.keyDown(field, { key: 'p', code: 'KeyP', composed: true })).toBe(true);
    expect(game.status()).toBe('playing');
  });
});
