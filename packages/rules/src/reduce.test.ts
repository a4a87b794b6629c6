import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  activeCells,
  activePiece,
  cellAt,
  classic,
  createGame,
  formatBoard,
  gameOptions,
  ghostCells,
  modern,
  msUntilNextStep,
  nextPieces,
  reduce,
  type Action,
  type GameOptions,
  type GameState,
} from './index.ts';
import { boardVersion, dropDistance, pieceCells } from './internal.ts';
import { MOVES } from './moves.ts';
import { anyOptions, anySteps, runs } from './testing/arbitraries.ts';
import { after, at, eventOf, eventTypes, figures, play, risenRows, type Step } from './testing/play.ts';

const everything: Step[] = [...MOVES, 5000];

describe('the statuses', () => {
  it('begin with ready: no piece yet, and the first in the preview', () => {
    const ready = createGame();
    expect(figures(ready)).toEqual({
      status: 'ready',
      outcome: null,
      score: 0,
      level: 1,
      lines: 0,
      pieces: 0,
      elapsedMs: 0,
    });
    expect([activePiece(ready), dropDistance(ready), msUntilNextStep(ready)]).toEqual([null, 0, Infinity]);
    expect(after(ready, ...everything, 'pause', 'resume')).toBe(ready);
    expect(activePiece(after(ready, 'start'))?.type).toBe(nextPieces(ready)[0]);
    expect(eventTypes(after(ready, 'start'))).toEqual(['start', 'spawn']);
  });

  it('deal the piece of a setup first, then its queue', () => {
    const ready = createGame({ rules: 'modern', setup: { active: at('L', 2, 1, 7), queue: 'IIOO' } });
    expect(nextPieces(ready)).toEqual([...'LIIOO']);
    expect(activePiece(after(ready, 'start'))).toEqual(at('L', 2, 1, 7));
  });

  it('freeze everything in a pause', () => {
    const playing = play({ rules: 'modern' }, 400);
    const paused = after(playing, 'pause');
    expect([eventTypes(paused), activePiece(paused), msUntilNextStep(paused)]).toEqual([
      ['pause'],
      activePiece(playing),
      Infinity,
    ]);
    expect(after(paused, ...everything, 'pause', 'start')).toBe(paused);
    expect(after(paused, 'resume')).toEqual({ ...playing, events: [{ type: 'resume' }] });
    expect(after(playing, 'start', 'resume', 0)).toBe(playing);
  });

  it('leave a finished game alone', () => {
    const over = play({}, 1e9);
    expect(after(over, ...everything, 'start', 'pause', 'resume')).toBe(over);
  });

  it('restart from anywhere, with the same seed unless given another', () => {
    const options: GameOptions = { rules: 'modern', mode: 'dig', seed: 'a', startLevel: 4 };
    for (const game of [
      createGame(options),
      play(options, 'hold'),
      play(options, 'pause'),
      play(options, 1e9),
    ]) {
      expect(after(game, 'restart')).toEqual(play(options));
      expect(reduce(game, { type: 'restart', seed: 0 })).toEqual(play({ ...options, seed: 0 }));
    }
  });
});

it.each([
  [{ type: 'jump' }, /action\.type must be one of left, .*, not "jump"/],
  [{ type: 'toString' }, /action\.type/],
  ['left', /action\.type/],
  [null, /action\.type/],
  ...[-1, 1.5, NaN, Infinity, '5', undefined].map((ms) => [
    { type: 'tick', ms },
    /tick\.ms must be a whole number/,
  ]),
  ...[0, 41, 1.5, '2', undefined].map((rows) => [
    { type: 'garbage', rows, hole: 0 },
    /garbage\.rows must be/,
  ]),
  ...[-1, 10, 0.5, undefined].map((hole) => [{ type: 'garbage', rows: 1, hole }, /garbage\.hole must be/]),
  [{ type: 'restart', seed: NaN }, /seed must be/],
] as [Action, RegExp][])('throws on %j in any status', (action, message) => {
  expect(() => reduce(createGame(), action)).toThrow(message);
  expect(() => reduce(play({}), action)).toThrow(message);
});

it('has no cell off the board', () => {
  const game = createGame({ setup: { board: 'ZGGGGGGG.I' } });
  expect([-32, -1, 0, 1, 8, 9, 10, 32].map((x) => cellAt(game, x, 19))).toEqual([
    null,
    null,
    'Z',
    'G',
    null,
    'I',
    null,
    null,
  ]);
  expect([18, 20, -50].map((y) => cellAt(game, 0, y))).toEqual([null, null, null]);
});

it('keeps figures finite when the level and the score feed each other', () => {
  const rules = { ...classic, levelBy: 'score', levelEvery: 1 } as const;
  const setup = { board: 'GGG....GGG', queue: 'I' };
  expect(
    play({ rules: { ...rules, clearPoints: [1e5, 0, 0, 0] }, startLevel: 20, setup }, 'hardDrop').level,
  ).toBe(1e6);
});

describe('in any game', () => {
  /** Checks each action of random games. */
  const always = (check: (before: GameState, game: GameState, step: Step) => void) =>
    fc.assert(
      fc.property(anyOptions, anySteps, (options, steps) => {
        let game = play(options);
        for (const step of steps) {
          const before = game;
          game = after(before, step);
          check(before, game, step);
          if (game.outcome) break;
        }
      }),
      runs(100),
    );

  function lockedCells(game: GameState) {
    let count = 0;
    for (let y = -20; y < 20; y++) for (let x = 0; x < 10; x++) if (cellAt(game, x, y)) count++;
    return count;
  }

  it('cells are conserved', () => {
    always((before, game) => {
      // A top-out by garbage pushes cells off the board.
      if (game === before || (game.outcome && risenRows(game))) return;
      const { hiddenRows } = gameOptions(game).rules;
      const kept = game.events
        .flatMap((event) => (event.type === 'lock' ? pieceCells(event.piece) : []))
        .filter(({ y }) => hiddenRows || y >= 0);
      expect(lockedCells(game)).toBe(
        lockedCells(before) + kept.length + 9 * risenRows(game) - 10 * (game.lines - before.lines),
      );
    });
  });

  it('the piece and its ghost are on free cells', () => {
    always((_, game) => {
      const cells = [...activeCells(game), ...ghostCells(game)];
      expect(cells.filter(({ x, y }) => x < 0 || x > 9 || y > 19 || y < -20 || cellAt(game, x, y))).toEqual(
        [],
      );
    });
  });

  it('a hard drop falls as far as was foretold', () => {
    always((before, game, step) => {
      if (step === 'hardDrop' && game !== before)
        expect(eventOf(game, 'hardDrop')?.rows).toBe(dropDistance(before));
    });
  });

  it('the previews, the options and the version of the board keep their promises', () => {
    always((before, game) => {
      expect(nextPieces(game)).toHaveLength(gameOptions(game).rules.previews);
      expect(gameOptions(game)).toBe(gameOptions(before));
      expect(boardVersion(game) === boardVersion(before)).toBe(game.pieces === before.pieces);
    });
  });

  it('the next step comes when it was foretold, and no sooner', () => {
    const view = (game: GameState) => [game.status, game.pieces, activePiece(game)];
    always((_, game) => {
      const ms = msUntilNextStep(game);
      if (ms === Infinity) return;
      expect(view(after(game, ms - 1))).toEqual(view(game));
      expect(view(after(game, ms))).not.toEqual(view(game));
    });
  });

  it('the state is never changed, and survives JSON', () => {
    always((before, _, step) => {
      const json = JSON.stringify(before);
      const game = after(before, step);
      expect(JSON.stringify(before)).toBe(json);
      expect(JSON.stringify(after(JSON.parse(json), step))).toBe(JSON.stringify(game));
    });
    fc.assert(
      fc.property(anyOptions, anySteps, (options, steps) => {
        const game = steps.reduce((state, step) => after(deepFreeze(state), step), play(options));
        expect(JSON.parse(JSON.stringify(game))).toEqual(game);
      }),
      runs(50),
    );
  });

  it('a split tick equals a whole one', () => {
    const anyMs = fc.oneof(fc.integer({ min: 1, max: 1200 }), fc.integer({ min: 1, max: 130_000 }));
    fc.assert(
      fc.property(anyOptions, anySteps, anyMs, anyMs, (options, steps, a, b) => {
        const game = play(options, ...steps.slice(0, 25));
        const first = after(game, a);
        const second = after(first, b);
        const events = second === first ? first.events : [...first.events, ...second.events];
        expect({ ...second, events }).toEqual(after(game, a + b));
      }),
      runs(500),
    );
  });

  it('the same seed gives the same game', () => {
    fc.assert(
      fc.property(anyOptions, anySteps, (options, steps) => {
        const game = play(options, ...steps);
        expect(play(gameOptions(game), ...steps)).toEqual(game);
      }),
      runs(100),
    );
    const pile = (seed: number | string) => formatBoard(play({ rules: modern, seed }, 1e9));
    expect(pile(7)).toBe(pile('7'));
    expect(new Set([0, 1, 0.5, 2 ** 32, 'a', 'b', ''].map(pile)).size).toBe(7);
  });
});

function deepFreeze<T>(value: T): T {
  if (value && typeof value === 'object' && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}
