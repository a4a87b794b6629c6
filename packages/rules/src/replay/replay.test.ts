import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  classic,
  createGame,
  createReplay,
  gameOptions,
  modern,
  parseReplay,
  reduce,
  verifyReplay,
  type GameOptions,
} from '../index.ts';
import { createRecorder } from '../internal.ts';
import { anyOptions, anySteps, runs } from '../testing/arbitraries.ts';
import {
  after,
  ALL_MODES,
  at,
  botGame,
  figures,
  play,
  RULE_SETS,
  times,
  toAction,
  type Step,
} from '../testing/play.ts';
import { valueOf } from '../testing/replays.ts';

const record = (options: GameOptions, ...steps: Step[]) =>
  createReplay(options, ['start' as const, ...steps].map(toAction));

describe('a replay', () => {
  it('of any game is URL-safe, and gives the same game back', () => {
    const interruption = fc.constantFrom<Step[]>([], ['pause', 700, 'left', 'resume'], ['restart']);
    fc.assert(
      fc.property(anyOptions, anySteps, interruption, anySteps, (options, early, between, late) => {
        const steps = [...early.slice(0, 20), ...between, ...late];
        const game = play(options, ...steps);
        const text = record(options, ...steps);
        expect(encodeURIComponent(text)).toBe(text);
        expect(valueOf(verifyReplay(text, options))).toMatchObject(figures(game));

        const replay = valueOf(parseReplay(text));
        expect({ ...replay.actions.reduce(reduce, createGame(replay.options)), events: [] }).toEqual({
          ...game,
          events: [],
        });
        expect(createReplay(replay.options, replay.actions)).toBe(text);
      }),
      runs(300),
    );
  });

  it.each(RULE_SETS.flatMap((rules) => ALL_MODES.map((mode) => ({ rules, mode }))))(
    'of good play in $rules $mode verifies',
    (options) => {
      const { game, actions } = botGame(options, 400, 350);
      expect(valueOf(verifyReplay(createReplay(options, actions), options))).toEqual({
        ...figures(game),
        options: { ...options, seed: 0, startLevel: 1, gravity: true },
      });
    },
  );

  it('keeps no trace of pauses, idle moves, the size of ticks or an earlier game', () => {
    const plain = record({}, 'left', 500, 'hardDrop', 20);
    expect(
      record(
        {},
        'hardDrop',
        'restart',
        'left',
        'hold',
        200,
        'pause',
        'right',
        9000,
        'resume',
        300,
        'hardDrop',
        20,
        'pause',
      ),
    ).toBe(plain);
    expect(valueOf(parseReplay(plain)).actions).toEqual(
      (['start', 'left', 500, 'hardDrop', 20] as const).map(toAction),
    );
  });

  it('takes the seed of a restart', () => {
    expect(createReplay({ seed: 1 }, [{ type: 'restart', seed: 'b' }])).toBe(record({ seed: 'b' }));
  });

  it('takes at most 60 characters and 3 a move, with up to four seconds between moves', () => {
    const options: GameOptions = {
      rules: 'modern',
      mode: 'marathon',
      startLevel: 20,
      gravity: false,
      seed: -Number.MAX_VALUE,
    };
    expect(record(options, 3_600_000).length).toBeLessThanOrEqual(60);
    expect(record(options, ...times(500, 4000, 'left', 150, 'right')).length).toBeLessThanOrEqual(
      60 + 3 * 1000,
    );
  });

  it('names built-in rules and spells out custom ones', () => {
    const rulesOf = (rules: GameOptions['rules']) => valueOf(parseReplay(record({ rules }))).options.rules;
    expect(rulesOf(structuredClone(modern))).toBe('modern');
    expect(rulesOf({ ...modern, previews: 3 })).toEqual({ ...modern, previews: 3 });
  });

  it('holds the largest options that a game can have', () => {
    const options: GameOptions = {
      rules: { ...modern, gravityUs: Array(100).fill(1e9) },
      seed: '\ud800'.repeat(256),
      setup: {
        board: 'G.........\n'.repeat(20),
        queue: 'T'.repeat(1000),
        active: at('I', 1, 7, -20),
        lines: 1e5,
      },
    };
    expect(verifyReplay(record(options), options).ok).toBe(true);
  });

  it('can be written from a state that went through JSON', () => {
    const revived = after(JSON.parse(JSON.stringify(createGame({ rules: 'simple' }))), 'start');
    expect(createRecorder(gameOptions(revived)).text()).toBe(record({ rules: 'simple' }));
  });
});

describe('expected options', () => {
  const played: GameOptions = {
    rules: 'modern',
    mode: 'sprint',
    seed: 7,
    startLevel: 3,
    gravity: false,
    setup: { queue: 'I' },
  };
  const text = record(played, 'hardDrop');

  it.each([
    { rules: { ...modern, previews: 3 } },
    { rules: undefined },
    { mode: undefined },
    { seed: 8 },
    { seed: 0 },
    { startLevel: undefined },
    { gravity: undefined },
    { setup: undefined },
    { setup: { queue: 'II' } },
    { setup: { queue: 'I', hold: 'T' } },
    { goal: { lines: 40 } },
  ])('refuse a game that differs from %o', (change) => {
    expect(verifyReplay(text, { ...played, ...change })).toEqual({
      ok: false,
      reason: 'otherOptions',
      message: expect.stringContaining(Object.keys(change)[0]!),
    });
  });

  it.each([
    { seed: undefined },
    { seed: '7' },
    { rules: { ...modern } },
    { setup: { queue: 'i', lines: 0 } },
  ])('accept %o', (change) => {
    expect(verifyReplay(text, { ...played, ...change }).ok).toBe(true);
  });

  it('refuse a versus game as a solo one', () => {
    expect(verifyReplay(record({ versus: true }, { rows: 1, hole: 0 }), {})).toMatchObject({
      reason: 'otherOptions',
    });
  });

  it('mean the defaults when empty, and anything when absent', () => {
    expect([verifyReplay(text).ok, verifyReplay(text, {}).ok]).toEqual([true, false]);
    expect(verifyReplay(record({ rules: { ...classic }, seed: 5 }), {}).ok).toBe(true);
  });

  it.each([null, 5, { mode: 'zen' }, { seed: Symbol() }])(
    'that are bad, like %o, get a reason of their own',
    (expected) => {
      expect(verifyReplay(text, expected as never)).toMatchObject({ ok: false, reason: 'badExpected' });
    },
  );
});

describe('a game that outgrows the format', () => {
  it('has a replay that verifies up to the limit, and then none', () => {
    const recorder = createRecorder(gameOptions(createGame({ gravity: false })));
    const wiggle = (count: number) => {
      for (let move = 0; move < count; move++) {
        recorder.add({ type: 'tick', ms: 1e9 });
        recorder.add({ type: move % 2 ? 'left' : 'right' });
      }
    };
    wiggle(285_700);
    expect(recorder.text()!.length).toBeGreaterThan(1_999_900);
    expect(valueOf(verifyReplay(recorder.text()!)).elapsedMs).toBe(285_700e9);
    wiggle(20);
    expect(recorder.text()).toBeNull();
    wiggle(1000);
    expect(recorder.text()).toBeNull();
  });

  it('makes createReplay throw', () => {
    expect(() => record({ gravity: false }, 1e300, 'left')).toThrow('too long for a replay');
  });
});
