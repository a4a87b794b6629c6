import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  createMatchRecord,
  findReplay,
  modern,
  parseBoard,
  parseReplay,
  verifyMatch,
  verifyReplay,
} from '../index.ts';
import { runs } from '../testing/arbitraries.ts';
import { quad, started, tick, topOut, WELL } from '../testing/matches.ts';
import { forge, json, numbers, signed, valueOf } from '../testing/replays.ts';

const record = createMatchRecord(
  started({ seed: 1, firstTo: 1, gravity: false, setup: WELL }, tick(50), quad(0), tick(600), topOut(1)),
)!;
const { replays } = valueOf(verifyMatch(record)).rounds[0]!;

/** Values that JSON can hold and that throw when they are turned into a number or a text, among others. */
const anyValue = fc.oneof(
  fc.constantFrom<unknown>(
    { toString: 1 },
    { valueOf: null, toString: null },
    [{ toString: 1 }],
    { toJSON: 1, length: 1e9 },
    JSON.parse('{"__proto__":null}'),
    JSON.parse(`${'['.repeat(500)}${']'.repeat(500)}`),
    'constructor',
    -1,
    1e308,
  ),
  fc.jsonValue({ maxDepth: 2 }),
);

/** Each way to put another value into one place of `whole`. */
function changesOf(whole: unknown): ((value: unknown) => unknown)[] {
  const inside = Object.entries(typeof whole === 'object' ? (whole ?? {}) : {}).flatMap(([key, part]) =>
    changesOf(part).map(
      (change) => (value: unknown) =>
        Object.assign(structuredClone(whole as object), { [key]: change(value) }),
    ),
  );
  return [(value) => value, ...inside];
}

const changed = (whole: unknown) =>
  fc.tuple(fc.constantFrom(...changesOf(whole)), anyValue).map(([change, value]) => change(value));

const setup = { board: 'G.........', queue: 'T', lines: 1, active: { type: 'T', rotation: 0, x: 3, y: 3 } };
const further = { setup: { ...setup, hold: 'I' }, goal: { lines: 1, ms: 9000 }, versus: true };
const settings = { seed: 1, firstTo: 1, clocks: 'shared', rounds: 1, forfeitedBy: null };

const anyReplay = fc
  .oneof(
    changed(1).map((seed) => ({ seed: json(seed) })),
    changed(setup).map((value) => ({ setup: json(value) })),
    changed(further).map((value) => ({ version: 'K2', setup: json(value) })),
    changed(modern).map((rules) => ({ settings: numbers(0, 0, 1, 1), rules: json(rules) })),
  )
  .map((parts) => forge({ ...parts, moves: numbers(16 * 900 + 3, 5000) }));

const anyMatch = fc
  .oneof(
    changed(settings).map((value) => [json(value), ...replays]),
    anyReplay.map((replay) => [json(settings), replay, replays[1]]),
    anyReplay.map((replay) => [json(settings), replays[0], replay]),
  )
  .map((fields) => signed(['M1', ...fields].join('.')));

function readInEveryWay(text: never, expected?: never) {
  const found = findReplay(text);
  return [parseBoard(text), parseReplay(text), verifyReplay(found, expected), verifyMatch(found, expected)];
}

it('gives a result for any value in any place of a replay, a match or the expected options', () => {
  const whole = fc.oneof(anyReplay, anyMatch);
  const cut = fc.tuple(whole, fc.nat(400)).map(([text, length]) => text.slice(0, length));
  const expected = fc.oneof(
    changed({ ...further, rules: modern, mode: 'endless', seed: 1, startLevel: 1 }),
    changed({ seed: 1, firstTo: 1, clocks: 'shared', setup }),
    fc.anything({ withBigInt: true, withNullPrototype: true }),
  );
  const reasons = new Set<string>();
  fc.assert(
    fc.property(
      fc.oneof(
        fc.tuple(fc.oneof(whole, cut, anyValue, fc.anything())),
        fc.tuple(fc.constantFrom(record, replays[0]), expected),
      ),
      (given) => {
        for (const result of readInEveryWay(...(given as [never])))
          reasons.add(result.ok ? 'ok' : result.reason);
      },
    ),
    runs(2000),
  );
  expect([...reasons]).toEqual(
    expect.arrayContaining(['ok', 'cutOff', 'malformed', 'badOptions', 'badExpected']),
  );
});

it.each([' ', '\u200b', '\u{e0020}', '>', '%20', 'K1.', 'M1._7D'])(
  'gives a result for 4 MB of %j',
  (filler) => {
    for (const length of [2_000_000, 4_200_000]) {
      expect(readInEveryWay('ž'.padEnd(length, filler) as never).filter(({ ok }) => ok)).toEqual([]);
    }
  },
);
