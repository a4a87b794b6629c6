import { describe, expect, it } from 'vitest';
import { classic, createGame, gameOptions, modern, nextPieces, simple, type GameOptions } from './index.ts';
import { createGameLeniently } from './internal.ts';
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

it('takes fractions of a millisecond in the handling', () => {
  const handling = { ...modern.handling, repeatRateMs: 16.7 };
  expect(resolved({ rules: { ...modern, handling } }).rules.handling).toEqual(handling);
});

describe('a live page', () => {
  it.each([
    [{ rules: { ...modern, title: 'Mine' } }, { rules: 'modern' }, 'not "title"'],
    [{ rules: { ...modern, hold: 1 } }, { rules: 'modern' }, 'rules.hold'],
    [{ rules: { ...modern, previews: 9 } }, { rules: { ...modern, previews: 6 } }, 'rules.previews'],
    [
      { rules: { ...modern, gravityUs: [1e6 / 60] } },
      { rules: { ...modern, gravityUs: [16_667] } },
      'gravityUs[0]',
    ],
    [{ rules: { ...classic, clearPoints: [100, 300, 500, 800, 900] } }, {}, 'rules.clearPoints'],
    [{ setup: { queue: 'I', name: 'Easy' } }, { setup: { queue: 'I' } }, 'not "name"'],
    [
      { setup: { active: { ...at('T', 0, 3, 3), id: 1 } } },
      { setup: { active: at('T', 0, 3, 3) } },
      'not "id"',
    ],
    [
      { setup: { board: 'G......... GG........' } },
      { setup: { board: 'G.........\nGG........' } },
      'setup.board',
    ],
    [{ setup: null }, {}, 'options.setup'],
    [{ gravity: 0 }, { gravity: false }, 'options.gravity'],
  ])('is told of a harmless slip (%#), and plays', (given, meant, message) => {
    const reports: string[] = [];
    const game = createGameLeniently(given as GameOptions, (report) => reports.push(report));
    expect(game).toEqual(createGame(meant as GameOptions));
    expect(reports).toEqual([expect.stringContaining(message)]);
    expect(creating(given)).toThrow(reports[0]);
  });

  it.each([
    { rules: { ...modern, gravityUs: [0] } },
    { rules: { ...modern, lockDelayMs: NaN } },
    { rules: { previews: 3 } },
    { mode: 'dig', setup: { board: 'IIII......' } },
    { setup: { active: at('T', 0, 8, 0) } },
    { startLevel: 1.5 },
  ])('still cannot have what would hang or corrupt a game (%#)', (given) => {
    expect(() => createGameLeniently(given as GameOptions, () => {})).toThrow(/^kostky: options/);
  });
});
