import { act } from '@testing-library/react';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { classic, createGame, gameOptions, reduce, verifyReplay, type Action } from 'kostky/engine';
import { Board, Overlay } from '../../index.ts';
import {
  click,
  fakeCanvas,
  fakeClock,
  keyDown,
  keyUp,
  LAST_PIECE,
  mount,
  playing,
  setHidden,
  tap,
  textsOf,
  track,
  wait,
} from '../../testing/game.tsx';

beforeEach(fakeClock);

/** Calls a seam, and gives its undo. */
function add(seam: () => () => void) {
  let undo!: () => void;
  act(() => void (undo = seam()));
  return () => act(undo);
}

describe('preferences', () => {
  it("are the defaults, under the props, under the player's changes", () => {
    const game = playing({ theme: 'light', keys: { left: ['a'] }, handling: { repeatDelayMs: 100 } });
    const changes = { theme: 'auto', keys: { right: ['a'] }, handling: { repeatRateMs: 10 } } as const;
    act(() => game.preferences().setChanges(changes));
    expect(game.preferences()).toMatchObject({
      changes,
      preferences: { ghost: true, patterns: false, keys: { left: [], right: ['a'], hardDrop: ['Space'] } },
    });
    const columns = track(game, 'x');
    keyDown('a');
    wait(110);
    expect([game.root.dataset.theme, columns]).toEqual(['auto', { 0: 4, 100: 5, 110: 6 }]);
    act(() => game.preferences().setChanges({}));
    expect(game.preferences().preferences).toMatchObject({ theme: 'light', keys: { left: ['a'] } });
  });

  it('lose a change when its prop changes, and only then', () => {
    const game = mount({ theme: 'light', keys: { left: ['a'] } });
    act(() => game.preferences().setChanges({ theme: 'auto', keys: { hold: ['h'] }, ghost: false }));
    game.update({ theme: 'dark', keys: { left: ['a'] } });
    expect(game.preferences().changes).toEqual({ keys: { hold: ['h'] }, ghost: false });
    expect(game.root.dataset.theme).toBe('dark');
  });

  it('take a change that is undefined for none', () => {
    const game = mount({ theme: 'light' });
    const before = game.preferences().preferences;
    const changes = { theme: undefined, keys: { left: undefined }, handling: { repeatRateMs: undefined } };
    act(() => game.preferences().setChanges(changes));
    expect(game.preferences().preferences).toEqual({ ...before, handling: classic.handling });
  });
});

describe('keys', () => {
  it('can be claimed, once a press, until the undo; the game wins a clash', () => {
    const game = playing();
    const onPress = vi.fn();
    const undo = add(() => game.addon.claimKey({ keys: ['H', 'x'], label: 'Rada', onPress }));
    expect([keyDown('h'), keyDown('h'), tap('x')]).toEqual([true, true, true]);
    keyUp('h');
    undo();
    expect(tap('h')).toBe(false);
    expect([onPress.mock.calls.length, game.piece().rotation]).toEqual([1, 1]);
  });

  it('can be suspended, which lets go of those held, until every taker is done', () => {
    const game = playing();
    const onKey = vi.fn();
    keyDown('ArrowLeft');
    const undos = [add(() => game.addon.suspendKeys(onKey)), add(() => game.addon.suspendKeys())];
    ['Space', 'P', 'Tab'].forEach((key) => tap(key));
    keyUp('ArrowLeft');
    wait(500);
    expect(onKey.mock.calls.map(([key]) => key)).toEqual(['Space', 'p']);
    const columns = undos.map((undo) => {
      undo();
      tap('ArrowLeft');
      return game.piece().x;
    });
    expect(columns).toEqual([2, 1]);
  });
});

describe('the board and the overlay', () => {
  it('paint a layer once a frame, on a change or on request, until the undo', () => {
    fakeCanvas();
    const game = playing({ children: <Board /> });
    const layer = vi.fn();
    const undo = add(() => game.addon.addLayer(layer));
    const counts = [() => {}, () => {}, game.addon.redraw, () => game.play('left', 'left'), undo].map(
      (work) => {
        work();
        wait(16);
        return layer.mock.calls.length;
      },
    );
    expect(counts).toEqual([1, 1, 2, 3, 3]);
  });

  it('show nodes under the button, in order, until their undo', () => {
    const game = mount({ children: <Overlay /> });
    const [undo] = ['One', 'Two'].map((text) => add(() => game.addon.addToOverlay(<p>{text}</p>)));
    undo!();
    add(() => game.addon.addToOverlay(<p>Three</p>));
    expect(textsOf(game.overlay()).slice(2)).toEqual(['Start', 'Two', 'Three']);
    expect(game.addon.getRoot()).toBe(game.root);
  });
});

describe('the figures and the result', () => {
  it('take a node beside the deciding figure, and another in place of the result', () => {
    const game = playing({ layout: 'arena', setup: LAST_PIECE });
    add(() => game.addon.addToFigures(<p>Pace</p>));
    const undo = add(() => game.addon.replaceResult(<p>Mine</p>));
    expect(textsOf(game.root.querySelector('[data-stat="score"]')!.parentElement)).toEqual([
      'Skóre',
      '0',
      'Pace',
    ]);
    game.play('pause');
    expect(textsOf(game.overlay())).not.toContain('Mine');
    game.play('resume', 'hardDrop');
    expect(textsOf(game.overlay())).toEqual(['Mine', 'Hrát znovu']);
    undo();
    expect(textsOf(game.overlay())[0]).toBe('Konec');
  });
});

describe('the next game', () => {
  it('takes options over the props: at once while ready, otherwise when it begins', () => {
    const game = mount({ mode: 'dig', startLevel: 2 });
    const current = () => [gameOptions(game.state()).mode, game.state().level];
    act(() => game.addon.setNextOptions({ mode: 'sprint' }));
    game.play('start');
    act(() => game.addon.setNextOptions({ startLevel: 5 }));
    expect(() => game.addon.setNextOptions({ startLevel: 99 })).toThrow(/startLevel/);
    expect(current()).toEqual(['sprint', 2]);
    game.play('restart');
    expect(current()).toEqual(['dig', 5]);
  });

  it('can be a loaded one, paused, whose replay goes on from its actions', () => {
    const options = { rules: 'modern', seed: 9 } as const;
    const actions: Action[] = [{ type: 'start' }, { type: 'tick', ms: 300 }, { type: 'hardDrop' }];
    const game = playing();
    act(() => game.addon.load(actions.reduce(reduce, createGame(options)), actions, { assisted: true }));
    wait(5000);
    expect([game.status(), game.addon.getSession()]).toEqual([
      'paused',
      { driver: 'player', assisted: true },
    ]);
    game.play('resume');
    wait(200);
    game.play('hardDrop');
    expect(verifyReplay(game.controls.getReplay()!, options)).toMatchObject({
      value: { pieces: 2, elapsedMs: 500, score: game.state().score },
    });
  });

  it('ends one with a lock in it for onGameEnd, with no outcome', () => {
    const game = playing();
    const onEnd = vi.fn();
    game.addon.onGameEnd(onEnd);
    game.play('left', 'restart', 'hardDrop');
    act(game.addon.reset);
    expect(onEnd.mock.calls).toMatchObject([[{ outcome: null, score: 38, pieces: 1 }]]);
    expect(game.status()).toBe('ready');
  });

  it('is not assisted because the last one was', () => {
    const onGameOver = vi.fn();
    const game = playing({ setup: LAST_PIECE, onGameOver });
    game.addon.subscribe(() => game.state().status === 'paused' && game.addon.markAssisted());
    game.play('pause', 'resume', 'hardDrop', 'start', 'hardDrop');
    expect(onGameOver.mock.calls.map(([result]) => result.assisted)).toEqual([true, false]);
  });
});

describe.each(['bot', 'replay'] as const)('a game that a %s drives', (driver) => {
  function driven(props = {}) {
    const game = mount({ seed: 1, setup: { queue: 'TT' }, ...props });
    const drive = (type) => act(() => game.addon.drive(driver, { type }));
    drive('start');
    return { ...game, drive };
  }

  it("takes none of the player's moves, and no focus", () => {
    const game = driven({ layout: 'full' });
    const before = game.state();
    expect(document.body).toHaveFocus();
    click(game.pad('left'));
    expect(['ArrowLeft', 'Space', 'p'].filter((key) => tap(key))).toEqual([]);
    game.play('hardDrop', 'pause');
    act(() => game.controls.press('left'));
    expect([game.state(), game.root.dataset.driver]).toEqual([before, driver]);
    game.drive('left');
    expect(game.piece().x).toBe(2);
  });

  it('is heard as events, but neither announced nor reported', () => {
    const [onEvent, onEnd] = [vi.fn(), vi.fn()];
    const game = driven({ setup: LAST_PIECE, onEvent, onGameOver: onEnd });
    game.addon.onGameEnd(onEnd);
    game.drive('hardDrop');
    expect(onEvent).toHaveBeenLastCalledWith(
      { type: 'gameOver', outcome: 'topOut' },
      { driver, assisted: driver === 'bot' },
    );
    expect([game.said(), onEnd.mock.calls]).toEqual(['', []]);
  });

  it(driver === 'bot' ? 'runs on the clock until the tab is hidden' : 'brings its own time', () => {
    const game = driven();
    game.controls.focus();
    game.root.blur();
    wait(900);
    setHidden(true);
    wait(900);
    expect([game.state().elapsedMs, vi.getTimerCount()]).toEqual([driver === 'bot' ? 900 : 0, 0]);
  });

  it("gives way to a fresh game of the player's on Enter, and cannot move that one", () => {
    const game = driven({ keyScope: 'document' });
    game.drive('hardDrop');
    tap('Enter');
    game.drive('hardDrop');
    expect(game.state()).toMatchObject({ status: 'playing', pieces: 0 });
    expect(game.addon.getSession()).toEqual({ driver: 'player', assisted: false });
  });
});

it("a bot's game shows as a demo, with only a Start that begins a fresh game", () => {
  const game = mount({ layout: 'full' });
  act(() => (['start', 'hardDrop'] as const).forEach((type) => game.addon.drive('bot', { type })));
  expect([game.stat('status'), textsOf(game.overlay())]).toEqual(['Ukázka', ['Start']]);
  click(game.button('Start'));
  expect([game.stat('status'), game.stat('score')]).toEqual(['Hra', '0']);
});
