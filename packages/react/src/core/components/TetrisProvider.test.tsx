import { act } from '@testing-library/react';
import { useEffect } from 'react';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { classic, createGame, gameOptions, modern, nextPieces, reduce } from 'kostky/engine';
import { useTetrisAddon } from '../../index.ts';
import { fakeClock, keyDown, LAST_PIECE, mount, playing, tap, track, wait } from '../../testing/game.tsx';

beforeEach(fakeClock);

const optionsOf = (game) => gameOptions(game.state());
const typesOf = (spy) => spy.mock.calls.map(([event]) => event.type).join(' ');

describe('game options', () => {
  const changes = {
    rules: 'modern',
    mode: 'sprint',
    seed: 7,
    startLevel: 4,
    gravity: false,
    setup: { queue: 'I' },
  } as const;

  it('are classic and endless by default, and a change applies at once while ready', () => {
    const game = mount();
    expect(optionsOf(game)).toMatchObject({ rules: classic, mode: 'endless', startLevel: 1, gravity: true });
    game.update(changes);
    expect(game.state()).toEqual(createGame(changes));
  });

  it.each([
    ['playing', [], 'restart'],
    ['paused', ['pause'], 'restart'],
    ['over', ['hardDrop'], 'start'],
  ] as const)('changed while %s wait for the next game', (_, steps, command) => {
    const game = playing({ setup: LAST_PIECE });
    game.play(...steps);
    const before = game.state();
    game.update(changes);
    expect(game.state()).toBe(before);
    act(game.controls[command]);
    expect(game.state()).toEqual(reduce(createGame(changes), { type: 'start' }));
  });

  it('bring their handling with the next game, not before', () => {
    const game = playing();
    game.update({ rules: 'modern' });
    expect(game.preferences().preferences.handling).toEqual(classic.handling);
    game.play('restart');
    const columns = track(game, 'x');
    keyDown('ArrowLeft');
    wait(200);
    expect(columns).toEqual({ 0: 2, 167: 1, 200: 0 });
  });
});

describe('seeds', () => {
  it.each([
    [undefined, 4],
    [0, 1],
    ['', 1],
  ])('with the seed %j, four games have %i of them', (seed, count) => {
    let draws = 0;
    vi.spyOn(Math, 'random').mockImplementation(() => ++draws / 100);
    const game = mount({ seed, setup: LAST_PIECE });
    const seeds = [['start'], ['restart'], ['pause', 'restart'], ['hardDrop', 'start']].map((steps) => {
      game.play(...steps);
      return optionsOf(game).seed;
    });
    expect(new Set(seeds).size).toBe(count);
  });

  it.each(['start', 'restart'] as const)('%s deals the pieces that the preview promised', (command) => {
    const game = mount({ rules: 'modern' });
    const promised = nextPieces(game.state());
    game.update({ theme: 'light', onEvent: () => {} });
    game.play(command);
    expect([game.piece().type, ...nextPieces(game.state()).slice(0, 4)]).toEqual(promised);
  });
});

describe('autoStart', () => {
  it('starts a game with a drawn seed, once, and takes no focus', () => {
    vi.spyOn(Math, 'random').mockReturnValue(0.5);
    const game = mount({ autoStart: true, setup: LAST_PIECE });
    expect(game.status()).toBe('playing');
    expect(optionsOf(game).seed).not.toBe(0);
    expect(document.body).toHaveFocus();
    game.play('hardDrop');
    game.update({ startLevel: 2 });
    expect(game.status()).toBe('over');
  });

  it('gives way to a game that a child has restored', () => {
    function Restore() {
      const addon = useTetrisAddon();
      useEffect(() => addon.load(reduce(createGame({ seed: 'saved' }), { type: 'start' }), []), [addon]);
      return null;
    }
    const game = mount({ autoStart: true, children: <Restore /> });
    expect([game.status(), optionsOf(game).seed]).toEqual(['paused', 'saved']);
  });
});

describe("the host's callbacks", () => {
  it('and other inline props may be new on each render: the game goes on, and the latest runs once', () => {
    const inline = () => ({
      rules: { ...modern, previews: 3 },
      setup: { queue: 'TT' },
      keys: { left: ['j'] },
      handling: { repeatRateMs: 50 },
      messages: { score: 'Body' },
      onEvent: vi.fn(),
    });
    const renders = [inline(), inline(), inline()];
    const game = playing({ layout: 'compact', ...renders[0] });
    const [columns, rows] = [track(game, 'x'), track(game, 'y')];
    keyDown('j');
    wait(100);
    game.update(renders[1]);
    wait(100);
    game.update(renders[2]);
    wait(800);
    expect([columns, rows]).toEqual([{ 0: 2, 167: 1, 217: 0 }, { 1000: 0 }]);
    expect(renders.map(({ onEvent }) => typesOf(onEvent))).toEqual(['start spawn shift', 'shift', 'shift']);
  });

  it.each(['onEvent', 'onGameOver'] as const)(
    'may throw: an error in %s surfaces and harms nothing',
    (name) => {
      const callbacks = { onEvent: vi.fn(), onGameOver: vi.fn() };
      const game = playing({ setup: LAST_PIECE, ...callbacks });
      callbacks[name].mockImplementationOnce(() => {
        throw new Error('from the site');
      });
      tap('Space');
      expect(() => vi.advanceTimersByTime(0)).toThrow('from the site');
      expect(game.status()).toBe('over');
      expect(typesOf(callbacks.onEvent)).toBe('start spawn hardDrop lock gameOver');
      expect(callbacks.onGameOver).toHaveBeenCalledOnce();
      tap('Enter');
      expect(game.status()).toBe('playing');
    },
  );

  it('may dispatch: events still come in the order they happened', () => {
    const onEvent = vi.fn();
    const game = playing({ onEvent });
    onEvent.mockImplementation(({ type }) => type === 'lock' && game.controls.pause());
    tap('Space');
    expect(typesOf(onEvent)).toBe('start spawn hardDrop lock spawn pause');
    wait(0);
    expect([game.status(), vi.getTimerCount()]).toEqual(['paused', 0]);
  });

  it('may restart at the end: onGameOver still gets the game that ended', () => {
    const [onEvent, onGameOver] = [vi.fn(), vi.fn()];
    const game = playing({ setup: LAST_PIECE, onEvent, onGameOver });
    onEvent.mockImplementation(({ type }) => type === 'gameOver' && game.controls.restart());
    wait(900);
    expect(onGameOver.mock.calls).toMatchObject([[{ outcome: 'topOut', pieces: 1, elapsedMs: 900 }]]);
    expect(game.state()).toMatchObject({ status: 'playing', pieces: 0, elapsedMs: 0 });
    wait(900);
    expect(onGameOver).toHaveBeenCalledTimes(2);
  });
});
