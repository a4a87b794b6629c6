import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { classic, createReplay, modern, parseReplay, verifyReplay } from '../index.ts';
import { MODE_NAMES } from '../modes.ts';
import { RULES_NAMES } from '../rules.ts';
import { anyCustomRules, runs } from '../testing/arbitraries.ts';
import { botGame, play, toAction } from '../testing/play.ts';
import { ALPHABET, forge, json, numbers, valueOf } from '../testing/replays.ts';

const text = createReplay({ seed: 'ž 1' }, botGame({ seed: 'ž 1' }, 20, 300).actions);
const wrapped = (separator: string) => text.replace(/.{30}/g, `$&${separator}`);
const [LEFT, HARD_DROP, HOLD] = [0, 3, 7];

function reasonFor(given: unknown) {
  const result = verifyReplay(given as string);
  return result.ok ? 'ok' : result.reason;
}

it('agrees with a writer made from the documentation', () => {
  const actions = [
    { type: 'start' },
    { type: 'tick', ms: 1234 },
    { type: 'hold' },
    { type: 'tick', ms: 40 },
  ] as const;
  const setup = { queue: 'TI' };
  expect(createReplay({ rules: 'modern', mode: 'ultra', startLevel: 2, seed: 'ž_1', setup }, actions)).toBe(
    forge({
      settings: numbers(3, 3, 2, 1),
      seed: json('ž_1'),
      setup: json(setup),
      moves: numbers(1234 * 8 + HOLD, 40),
    }),
  );
});

it.each([
  ['space around it', `\n  ${text}\t\n`],
  ['a byte-order mark', `\ufeff${text}`],
  ['line wraps', wrapped('\r\n')],
  ['the quoting of a reply', `> > ${wrapped('\n> > ')}`],
  ['soft hyphens and zero-width spaces', wrapped('\u00ad\u200b')],
])('reads a text with %s', (_, copied) => {
  expect(valueOf(verifyReplay(copied))).toEqual(valueOf(verifyReplay(text)));
});

describe('the reason', () => {
  it.each([undefined, null, 5, {}, [text], '', 'hello', '{"score":999}', 'K0.'])(
    'for %j is notReplay',
    (given) => {
      expect(reasonFor(given)).toBe('notReplay');
    },
  );

  it('for any beginning of a replay is cutOff', () => {
    for (let length = 2; length < text.length; length++)
      expect(reasonFor(text.slice(0, length))).toBe('cutOff');
  });

  it('for any one character changed, added or lost is mistyped', () => {
    for (let index = 3; index < text.length - 7; index++) {
      if (text[index] === '.') continue;
      for (const typed of [text[index] === 'x' ? 'y' : 'x', `${text[index]}x`, '', '?', '.']) {
        expect(reasonFor(text.slice(0, index) + typed + text.slice(index + 1))).toBe('mistyped');
      }
    }
    expect([`${text.slice(0, -1)}?`, `${text}.`, text + text].map(reasonFor)).toEqual(
      Array(3).fill('mistyped'),
    );
  });

  it('for a later version is newerVersion, whatever follows', () => {
    expect([text.replace('K1', 'K3'), 'K10.anything'].map(reasonFor)).toEqual([
      'newerVersion',
      'newerVersion',
    ]);
  });

  it('for the next rule set or mode that a release may add is newerVersion', () => {
    const next = [numbers(RULES_NAMES.length + 1, 0, 1, 1), numbers(1, MODE_NAMES.length, 1, 1)];
    expect(next.map((settings) => reasonFor(forge({ settings })))).toEqual(['newerVersion', 'newerVersion']);
  });

  it('for more than 2 MB is tooLong, whatever it holds', () => {
    expect(reasonFor(text.padEnd(2_000_000))).toBe('ok');
    expect(reasonFor(text.padEnd(2_000_001))).toBe('tooLong');
  });

  it.each([
    [{ settings: numbers(1, 0, 21, 1) }, 'startLevel'],
    [{ settings: numbers(1, 0, 1, 2) }, 'gravity'],
    [{ seed: 'null' }, 'seed'],
    [{ seed: '1e999' }, 'seed'],
    [{ setup: json({ board: 'G' }) }, 'setup.board'],
    [{ setup: json(JSON.parse('{"__proto__":{"lines":5}}')) }, '__proto__'],
    [{ settings: numbers(0, 0, 1, 1), rules: json({ ...modern, gravityUs: [0] }) }, 'gravityUs'],
  ])('for impossible options %# is badOptions', (parts, name) => {
    expect(parseReplay(forge(parts))).toEqual({
      ok: false,
      reason: 'badOptions',
      message: expect.stringContaining(name),
    });
  });

  it.each([
    { settings: numbers(1, 0, 1) },
    { settings: numbers(0, 0, 1, 1) },
    { rules: json(classic) },
    { seed: '' },
    { seed: 'word' },
    { seed: '1_' },
    { seed: `${'_7C'.repeat(100_000)}` },
    { moves: '' },
    { moves: 'Ag' },
    { moves: 'A!A' },
    { moves: `${'g'.repeat(500)}B` },
    { moves: numbers(1e15 * 8, 1) },
  ])('for wrong content %# under a right check is malformed', (parts) => {
    expect(reasonFor(forge(parts))).toBe('malformed');
  });

  it('for a move or time after the end is afterEnd', () => {
    const { elapsedMs } = play({}, 1e9);
    const endings = [numbers(elapsedMs), numbers(elapsedMs + 1), numbers(elapsedMs * 8 + LEFT, 0)];
    expect(endings.map((moves) => reasonFor(forge({ moves })))).toEqual(['ok', 'afterEnd', 'afterEnd']);
    expect(reasonFor(forge({ moves: numbers(...Array(50).fill(HARD_DROP), 0) }))).toBe('afterEnd');
  });

  it('for a move that does nothing is impossibleMove', () => {
    expect(reasonFor(forge({ moves: numbers(HOLD, 0) }))).toBe('impossibleMove');
  });
});

// These would never return if a wait cost by its length.
describe('the longest wait', () => {
  it('is free without gravity', () => {
    expect(
      valueOf(verifyReplay(forge({ settings: numbers(1, 0, 1, 0), moves: numbers(1e15) }))).elapsedMs,
    ).toBe(1e15);
  });

  it('soon ends a game under any rules', () => {
    fc.assert(
      fc.property(anyCustomRules, (rules) => {
        expect(play({ rules }, 1e15).pieces).toBeLessThan(60);
        expect(
          reasonFor(forge({ settings: numbers(0, 0, 1, 1), rules: json(rules), moves: numbers(1e15) })),
        ).toBe('afterEnd');
      }),
      runs(200),
    );
  });
});

it.each([' ', '\n', '> ', '.', '_', 'g', '\u200b', '1'])('reads 2 MB of %j in one pass', (filler) => {
  expect(reasonFor('K1.'.padEnd(2_000_000, filler))).toMatch(/cutOff|mistyped/);
});

it('never throws, whatever is put under a right check', () => {
  const digits = fc.string({ unit: fc.constantFrom(...ALPHABET), maxLength: 40 });
  const value = fc.oneof(digits, fc.jsonValue().map(json));
  const parts = fc.record(
    {
      settings: fc.oneof(
        digits,
        fc
          .tuple(fc.nat(RULES_NAMES.length + 1), fc.nat(MODE_NAMES.length), fc.nat(21), fc.nat(2))
          .map((all) => numbers(...all)),
      ),
      seed: value,
      setup: value,
      rules: fc.oneof(value, anyCustomRules.map(json)),
      moves: digits,
    },
    { requiredKeys: [] },
  );
  const reasons = new Set<string>();
  fc.assert(
    fc.property(
      fc.oneof(
        parts.map(forge),
        digits.map((moves) => forge({ moves })),
        fc.anything(),
      ),
      (given) => void reasons.add(reasonFor(given)),
    ),
    runs(4000),
  );
  expect([...reasons].sort()).toEqual([
    'afterEnd',
    'badOptions',
    'impossibleMove',
    'malformed',
    'newerVersion',
    'notReplay',
    'ok',
  ]);
});

it('opens what the first release wrote of options with stray fields', () => {
  const active = { type: 'T', rotation: 0, x: 3, y: 3 };
  const { options } = valueOf(
    verifyReplay(
      forge({
        settings: numbers(0, 0, 1, 1),
        rules: json({ title: 'Mine', ...modern }),
        setup: json({ active: { ...active, id: 1 } }),
      }),
    ),
  );
  expect([options.rules, options.setup]).toEqual(['modern', { active }]);
});

describe('version 2', () => {
  const second = (further: unknown, moves = numbers(0)) =>
    forge({ version: 'K2', setup: json(further), moves });
  const GARBAGE = 8;

  it('agrees with a writer made from the documentation', () => {
    const further = { setup: { hold: 'T' }, goal: { score: 9 }, versus: true } as const;
    const steps = ['start', 70, { rows: 40, hole: 9 }, 3, 'left', 5] as const;
    expect(createReplay(further, steps.map(toAction))).toBe(
      second(further, numbers(70 * 16 + GARBAGE, 40, 9, 3 * 16 + LEFT, 5)),
    );
  });

  it('is written only for a game that version 1 cannot express', () => {
    const all = [
      { versus: false, goal: {} },
      { versus: true },
      { goal: { ms: 1 } },
      { setup: { hold: 'I' } },
    ] as const;
    expect(all.map((options) => createReplay(options, []).slice(0, 2))).toEqual(['K1', 'K2', 'K2', 'K2']);
  });

  it.each([
    ['impossibleMove', second({ goal: { lines: 5 } }, numbers(GARBAGE, 1, 0, 0))],
    ['newerVersion', second({ teams: 2 })],
    ['newerVersion', second({ goal: { spins: 2 } })],
    ['newerVersion', second({ versus: true }, numbers(9, 0))],
    ['malformed', second({ versus: true }, numbers(GARBAGE, 41, 0, 0))],
    ['malformed', second({ versus: true }, numbers(GARBAGE, 1, 0))],
    ['malformed', second({ startLevel: 9 })],
    ['malformed', second(null)],
    ['malformed', forge({ setup: json({ hold: 'T' }) })],
    ['badOptions', second({ goal: { lines: 0 } })],
  ])('gives the reason %s (%#)', (reason, given) => {
    expect(reasonFor(given)).toBe(reason);
  });
});
