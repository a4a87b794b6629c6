import { describe, expect, it } from 'vitest';
import { classic, createGame, gameOptions, modern, nextPieces, simple, type GameOptions } from './index.ts';
import { at } from './testing/play.ts';

const resolved = (options?: GameOptions) => gameOptions(createGame(options));
const creating = (options: unknown) => () => createGame(options as GameOptions);

it('fills in the defaults, also for options given as undefined', () => {
  const defaults = { rules: classic, mode: 'endless', seed: 0, startLevel: 1, gravity: true };
  expect(resolved()).toStrictEqual(defaults);
  expect(
    resolved({ rules: undefined, seed: -0, setup: { board: '..........', queue: '', lines: 0 } }),
  ).toStrictEqual(defaults);
});

it('reads a setup as people type it', () => {
  const setup = { board: '\n  __________\r\n  xxxx__ll##\n', queue: 't, i o' };
  expect(resolved({ setup }).setup).toEqual({ board: 'GGGG..LLGG', queue: 'TIO' });
});

it.each([
  [null, 'options must be an object, not null.'],
  ['modern', 'options must be an object, not "modern".'],
  [
    { level: 5 },
    'a field of options must be one of rules, mode, seed, startLevel, gravity, setup, goal, versus, not "level".',
  ],
  [{ rules: 'Modern' }, 'options.rules must be one of classic, simple, modern, not "Modern".'],
  [{ rules: 'constructor' }, 'options.rules must be one of'],
  [{ rules: null }, 'options.rules must be one of'],
  [{ mode: 'zen' }, 'options.mode must be one of endless, marathon, sprint, ultra, dig, not "zen".'],
  [{ startLevel: 0 }, 'options.startLevel must be a whole number from 1 to 20, not 0.'],
  [{ startLevel: 21 }, 'options.startLevel'],
  [{ startLevel: 1.5 }, 'options.startLevel'],
  [{ startLevel: '5' }, 'not "5"'],
  [{ seed: NaN }, 'options.seed'],
  [{ seed: Object.create(null) }, 'options.seed'],
  [{ seed: 'x'.repeat(257) }, 'at most 256 characters'],
  [{ gravity: 0 }, 'options.gravity must be one of true, false, not 0.'],
  [{ setup: [] }, 'options.setup must be an object'],
  [{ setup: { held: 'T' } }, 'not "held"'],
  [{ setup: { hold: 'X' } }, 'options.setup.hold must be one of I, J'],
  [{ goal: 40 }, 'options.goal must be an object, not 40.'],
  [{ goal: { time: 5 } }, 'not "time"'],
  [{ goal: { lines: 0 } }, 'options.goal.lines must be a whole number from 1'],
  [{ goal: { ms: 0.5 } }, 'options.goal.ms'],
  [{ versus: 1 }, 'options.versus'],
  [{ versus: true, mode: 'sprint' }, 'options.mode must be endless in versus, not "sprint".'],
  [{ setup: { board: 'GGG' } }, 'options.setup.board: Line 1 must be 10 of'],
  [{ setup: { queue: 'TIX' } }, 'options.setup.queue'],
  [{ setup: { queue: ['T'] } }, 'options.setup.queue'],
  [{ setup: { queue: 'T'.repeat(1001) } }, 'at most 1000'],
  [{ setup: { lines: -1 } }, 'options.setup.lines'],
  [{ setup: { active: { type: 'T', x: 0, y: 0 } } }, 'options.setup.active.rotation'],
  [{ setup: { active: at('T', 0, 8, 0) } }, 'options.setup.active must be on empty cells'],
  [{ setup: { active: at('T', 0, 0, 18), board: 'G.........' } }, 'options.setup.active'],
  [{ mode: 'dig', setup: { active: at('T', 0, 0, 18) } }, 'options.setup.active'],
  [{ mode: 'dig', setup: { board: 'IIII......' } }, 'options.setup.board must be a board with G'],
])('refuses %j', (options, message) => {
  expect(creating(options)).toThrow(/^kostky: /);
  expect(creating(options)).toThrow(message);
});

describe('custom rules', () => {
  it('work, from a copy', () => {
    const rules = { ...modern, previews: 3, clearPoints: [1, 2, 3, 4] };
    const game = createGame({ rules });
    rules.previews = rules.clearPoints[0] = 6;
    expect(nextPieces(game)).toHaveLength(3);
    expect(gameOptions(game).rules.clearPoints).toEqual([1, 2, 3, 4]);
  });

  it.each(Object.entries({ classic, simple, modern }))(
    'equal to %s, in any order of fields, are that set',
    (name, rules) => {
      const reversed = Object.fromEntries(Object.entries(structuredClone(rules)).reverse());
      for (const given of [name, rules, reversed])
        expect(resolved({ rules: given as never }).rules).toBe(rules);
    },
  );

  it.each(Object.keys(modern))('need a sensible %s', (field) => {
    for (const nonsense of [undefined, null, 'much', -7, 0.5, {}, [NaN]]) {
      expect(creating({ rules: { ...modern, [field]: nonsense } })).toThrow(`options.rules.${field}`);
    }
  });

  it.each([
    [{ previews: 7 }, 'rules.previews must be a whole number from 0 to 6, not 7.'],
    [{ preview: 3 }, 'not "preview"'],
    [{ gravityUs: [] }, 'rules.gravityUs must be a list of 1 to 100 numbers.'],
    [{ gravityUs: [1000, 0] }, 'rules.gravityUs[1]'],
    [{ clearPoints: [1, 2, 3] }, 'rules.clearPoints must be a list of 4 numbers.'],
    [{ clearPoints: Array(4) }, 'rules.clearPoints[0]'],
    [{ levelEvery: 0 }, 'rules.levelEvery'],
    [{ handling: { repeatDelayMs: 100 } }, 'rules.handling.repeatRateMs'],
  ])('cannot have %j', (change, message) => {
    expect(creating({ rules: { ...modern, ...change } })).toThrow(message);
  });
});

it('lets nobody change a built-in rule set', () => {
  expect(() => Object.assign(classic, { previews: 3 })).toThrow(TypeError);
  expect(() => Object.assign(modern.handling, { repeatRateMs: 0 })).toThrow(TypeError);
});

it('carries the handling of each rule set', () => {
  const slow = {
    handling: { repeatDelayMs: 170, repeatRateMs: 115, softDropRateMs: 85 },
    softDropWaits: true,
  };
  const fast = {
    handling: { repeatDelayMs: 167, repeatRateMs: 33, softDropRateMs: 33 },
    softDropWaits: false,
  };
  expect([classic, simple, modern]).toMatchObject([slow, slow, fast]);
});
