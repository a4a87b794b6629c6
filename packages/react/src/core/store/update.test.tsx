import { act } from '@testing-library/react';
import fc from 'fast-check';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { createGame, createReplay, reduce, verifyReplay, type Action } from 'kostky/engine';
import {
  fakeClock,
  keyDown,
  keyUp,
  LAST_PIECE,
  MODES,
  playing,
  rowsReady,
  RULES,
  stall,
  tap,
  wait,
} from '../../testing/game.tsx';

beforeEach(fakeClock);

const figuresOf = ({ score, level, lines, pieces, elapsedMs, outcome }) => ({
  score,
  level,
  lines,
  pieces,
  elapsedMs,
  outcome,
});

describe('the replay', () => {
  const anyKey = fc.constantFrom('ArrowLeft', 'ArrowRight', 'ArrowDown', 'x', 'z', 'a', 'c', 'Space');
  const anyStep = fc.oneof(
    { weight: 8, arbitrary: fc.tuple(fc.constantFrom('keyDown', 'keyUp', 'tap'), anyKey, fc.nat(40)) },
    { weight: 4, arbitrary: fc.tuple(fc.constantFrom('wait', 'wait', 'stall'), fc.nat(1500)) },
    { weight: 1, arbitrary: fc.constant(['rest']) },
  );
  const anyRate = fc.constantFrom(undefined, 0, 1, 40);
  const anyProps = fc.record({
    seed: fc.oneof(fc.nat(), fc.string()),
    startLevel: fc.integer({ min: 1, max: 20 }),
    gravity: fc.constantFrom(true, true, false),
    handling: fc.record({ repeatDelayMs: anyRate, repeatRateMs: anyRate, softDropRateMs: anyRate }),
    setup: fc.constantFrom(
      undefined,
      { ...rowsReady(4), lines: 36 },
      { board: 'GGG....GGG\n'.repeat(8), lines: 148 },
    ),
  });
  const steps = {
    keyDown: (key, ago) => keyDown(key, { at: performance.now() - ago }),
    keyUp: (key, ago) => keyUp(key, { at: performance.now() - ago }),
    tap: (key) => tap(key),
    wait,
    stall: (ms) => stall(ms + 0.3),
    rest: () => [tap('p'), wait(700), tap('p')],
  };

  it.each(RULES.flatMap((rules) => MODES.map((mode) => [rules, mode] as const)))(
    'of any %s %s game verifies to what was played, and onGameOver brings it once',
    (rules, mode) => {
      const property = fc.property(
        anyProps,
        fc.array(anyStep, { maxLength: 60, size: 'max' }),
        (props, script) => {
          const onGameOver = vi.fn();
          const options = { ...props, rules, mode };
          const { handling, ...expected } = options;
          const game = playing({ ...options, onGameOver });
          act(() => script.forEach(([name, ...args]) => steps[name](...args)));
          expect(verifyReplay(game.controls.getReplay()!, expected)).toMatchObject({
            value: figuresOf(game.state()),
          });

          act(() => {
            while (!game.state().outcome) game.controls.dispatch({ type: 'hardDrop' });
          });
          tap('Space');
          wait(2000);
          game.unmount();
          const figures = figuresOf(game.state());
          expect(onGameOver.mock.calls).toEqual([
            [{ ...figures, replay: game.controls.getReplay(), assisted: false }],
          ]);
          expect(verifyReplay(onGameOver.mock.calls[0]![0].replay, expected)).toMatchObject({
            value: figures,
          });
        },
      );
      fc.assert(property, { numRuns: 6, seed: 1984 + 5 * RULES.indexOf(rules) + MODES.indexOf(mode) });
    },
  );

  it('keeps no trace of a pause or of a move that did nothing, and begins anew on a restart', () => {
    const game = playing();
    game.play('hardDrop', 'restart');
    wait(100);
    game.play('hold', 'pause', 'left');
    wait(5000);
    game.play('resume');
    wait(50);
    game.play('left');
    const actions: Action[] = [{ type: 'start' }, { type: 'tick', ms: 150 }, { type: 'left' }];
    expect(game.controls.getReplay()).toBe(createReplay({ seed: 1, setup: { queue: 'TTTT' } }, actions));
  });

  it('is null once a game outgrows the limit, and the game plays on to its end', () => {
    const options = { seed: 1, setup: LAST_PIECE };
    const onGameOver = vi.fn();
    const game = playing({ ...options, onGameOver });
    const wiggle: Action[] = [{ type: 'left' }, { type: 'right' }];
    const actions = Array<Action>(1_999_000);
    for (let index = 0; index < actions.length; index++) actions[index] = wiggle[index % 2]!;
    act(() => game.addon.load(reduce(createGame(options), { type: 'start' }), actions));
    expect(game.controls.getReplay()).toHaveProperty('length');

    game.play('resume');
    act(() => actions.slice(0, 1000).forEach(game.controls.dispatch));
    expect([game.status(), game.controls.getReplay()]).toEqual(['playing', null]);
    game.play('hardDrop');
    expect(onGameOver.mock.calls).toMatchObject([[{ outcome: 'topOut', replay: null }]]);
    game.play('restart');
    expect(verifyReplay(game.controls.getReplay()!).ok).toBe(true);
  });
});

describe('onGameOver', () => {
  it('is not called for a game left by a restart or by unmounting', () => {
    const onGameOver = vi.fn();
    const game = playing({ onGameOver });
    game.play('hardDrop', 'restart', 'hardDrop');
    game.unmount();
    wait(600_000);
    expect(onGameOver).not.toHaveBeenCalled();
  });
});
