import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  createMatchRecord,
  createReplay,
  findReplay,
  parseReplay,
  verifyMatch,
  verifyReplay,
  type Action,
} from '../index.ts';
import { runs } from '../testing/arbitraries.ts';
import { quad, started, tick, topOut, WELL } from '../testing/matches.ts';
import { json, signed, valueOf } from '../testing/replays.ts';

const options = { seed: 'ž', firstTo: 1, gravity: false, setup: WELL };
const text = createMatchRecord(started(options, tick(50), quad(0), tick(600), topOut(1), tick(1)))!;
const { replays } = valueOf(verifyMatch(text)).rounds[0]!;

const reasonFor = (...given: Parameters<typeof verifyMatch>) => Object(verifyMatch(...given)).reason ?? 'ok';

function forge(games: readonly string[], changes = {}) {
  const settings = { seed: 'ž', firstTo: 1, clocks: 'shared', rounds: games.length / 2, forfeitedBy: null };
  return signed(['M1', json({ ...settings, ...changes }), ...games].join('.'));
}

/** The record with the loser's garbage, and the wait after it, written anew. */
function withGarbage(change: (garbage: Action & { type: 'garbage' }) => Action[], changes = {}) {
  const { options, actions } = valueOf(parseReplay(replays[1]));
  const changed = actions.flatMap((action) => (action.type === 'garbage' ? change(action) : action));
  return forge([replays[0], createReplay(options, changed)], changes);
}

it('is URL-safe, agrees with a writer made from the documentation, and has ordinary replays', () => {
  expect([encodeURIComponent(text), forge(replays), withGarbage((garbage) => [garbage])]).toEqual([
    text,
    text,
    text,
  ]);
  expect(replays.map((replay) => valueOf(verifyReplay(replay)).outcome)).toEqual([null, 'topOut']);
  expect(valueOf(verifyMatch(text, options))).toMatchObject({
    status: 'over',
    winner: 0,
    options,
    rounds: [{ figures: [{ attack: 4, pieces: 1, elapsedMs: 651 }, { attack: 0 }] }],
  });
});

it.each<[string, Parameters<typeof withGarbage>[0]]>([
  ['left out', () => []],
  ['doubled', (garbage) => [garbage, garbage]],
  ['smaller', (garbage) => [{ ...garbage, rows: 3 }]],
  ['with another hole', (garbage) => [{ ...garbage, hole: (garbage.hole + 1) % 10 }]],
  ['late', (garbage) => [{ type: 'tick', ms: 1 }, garbage]],
])('refuses garbage that is %s', (_, change) => {
  expect(reasonFor(withGarbage(change))).toBe('wrongGarbage');
});

it('lets garbage be up to ten seconds late only with separate clocks', () => {
  const late = (ms: number) =>
    withGarbage((garbage) => [{ type: 'tick', ms }, garbage], { clocks: 'separate' });
  expect([late(10_000), late(10_001)].map((record) => reasonFor(record))).toEqual(['ok', 'wrongGarbage']);
  expect(reasonFor(late(5), options)).toBe('otherOptions');
});

it.each([
  ['notMatch', replays[0]],
  ['notMatch', null],
  ['tooLong', text.padEnd(2_000_001)],
  ['newerVersion', text.replace('M1', 'M2')],
  ['newerVersion', forge(replays, { teams: 2 })],
  ['mistyped', text.replace('K2', 'K1')],
  ['mistyped', `${text}.`],
  ['malformed', forge(replays, { seed: 'other' })],
  ['malformed', forge(replays, { rounds: 2 })],
  ['malformed', forge([])],
  ['malformed', forge(replays, { rounds: { toString: 1 } })],
  ['cutOff', 'M1._7D_iBrounds_iB_6B_7D_iBtoString_iB_6B1_9D_9D'],
  ['badOptions', forge(replays, { firstTo: 99 })],
  ['afterEnd', forge([...replays, ...replays])],
  ['afterEnd', forge(replays, { forfeitedBy: 0 })],
])('gives the reason %s (%#)', (reason, given) => {
  expect(reasonFor(given as string)).toBe(reason);
});

it('calls any beginning of a record cutOff', () => {
  for (let length = 2; length < text.length; length++)
    expect(reasonFor(text.slice(0, length))).toBe('cutOff');
});

it('compares the expected options', () => {
  const changes = [
    { seed: undefined },
    { seed: 1 },
    { firstTo: undefined },
    { rules: 'classic' },
    { firstTo: 0 },
  ];
  expect(changes.map((change) => reasonFor(text, { ...options, ...change } as never))).toEqual([
    'ok',
    'otherOptions',
    'otherOptions',
    'otherOptions',
    'badExpected',
  ]);
});

it('never throws, whatever settings are put under a right check', () => {
  const name = fc.constantFrom('seed', 'firstTo', 'clocks', 'rounds', 'forfeitedBy');
  fc.assert(
    fc.property(fc.dictionary(name, fc.jsonValue()), (changes) => {
      expect(reasonFor(forge(replays, changes))).toMatch(/^(ok|malformed|badOptions|afterEnd|wrongGarbage)$/);
    }),
    runs(500),
  );
});

it('is found whole in a link in a quoted mail, and not mistaken for its first replay', () => {
  const link = `https://example.com/zaznam/#${text}`;
  expect(findReplay(`Ahoj\r\n> ${link.replace(/.{40}/g, '$&\r\n> ')}.\r\njana`)).toBe(text);
  expect(reasonFor(findReplay(link.slice(0, -30)))).toBe('cutOff');
});
