import { expect, it, vi } from 'vitest';
import { createReplay } from '../../engine.ts';
import { bestList, sortedFor } from '../../shared/storage/ranking.ts';
import { importBackup, writeBackup } from './backup.ts';
import exportV1 from './testing/export-v1.json';

const text = JSON.stringify(exportV1, null, 2);
const changed = (changes: object) => JSON.stringify({ ...exportV1, ...changes });
const [finished] = exportV1.games;

async function read(content: string, isStored = true) {
  const batches = [];
  const backup = await importBackup(content, {
    known: async () => batches.flat().map(({ replay }) => replay),
    add: async (entries) => !!batches.push(entries) && isStored,
  });
  return typeof backup === 'string'
    ? backup
    : { ...backup, entries: batches.flat(), batches: batches.length };
}

it('opens a file of version 1, and writes the same', async () => {
  const { entries, preferences } = await read(text);
  expect(entries).toMatchObject([
    { rules: 'classic', mode: 'endless', outcome: 'topOut', score: 902, date: '2025-01-05T10:00:00.000Z' },
    { rules: 'modern', mode: 'sprint', outcome: 'goal', elapsedMs: 51_960, assisted: false },
    { rules: 'modern', outcome: null, score: 820, assisted: true },
  ]);
  expect(JSON.parse(writeBackup(entries, preferences))).toEqual(exportV1);
});

it('ranks an unfinished game only if the player had left it, also after a second move', async () => {
  const game = { ...exportV1.games[2]!, assisted: false };
  async function rankedAfterTwoMoves(exported: object) {
    const first = await read(writeBackup([exported], {}));
    const { entries } = await read(writeBackup(first.entries, {}));
    return [sortedFor('recent', entries).length, sortedFor(bestList(entries[0]), entries).length];
  }
  expect(await rankedAfterTwoMoves(game)).toEqual([1, 0]);
  expect(await rankedAfterTwoMoves({ ...game, outcome: null })).toEqual([1, 1]);
});

it.each([
  ['a byte-order mark and CRLF', `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ['the wraps and quoting of a mail', `Ahoj,\n${text.replace(/.{70}/g, '$&\n').replace(/^/gm, '> ')}\nJana`],
  ['curly quotes and hard spaces', text.replace(/"([^"]*)"/g, '“$1”').replaceAll(' ', '\u00a0')],
])('reads a file with %s', async (_, content) => {
  expect(await read(content)).toEqual(await read(text));
});

it.each([
  ['', 'notBackup'],
  ['null', 'notBackup'],
  ['{"games":[]}', 'notBackup'],
  [finished!.replay, 'notBackup'],
  [text.slice(0, 600), 'cutOff'],
  [changed({ games: 5 }), 'cutOff'],
  [changed({ version: 2, games: 'anything' }), 'newerBackup'],
])('refuses bad file %#', async (content, fault) => {
  expect(await read(content)).toBe(fault);
});

it('trusts no stated figure, and no date in the future', async () => {
  const { entries } = await read(
    changed({ games: [{ ...finished, score: 1e6, date: '2999-01-01T00:00:00Z' }] }),
  );
  expect(entries[0]!.score).toBe(902);
  expect(Date.parse(entries[0]!.date)).toBeLessThanOrEqual(Date.now());
});

it('counts repeats and damage, and takes the rest', async () => {
  const games = [
    null,
    { ...finished, date: 'yesterday' },
    { ...finished, replay: finished!.replay.replace('.12.', '.13.') },
    finished,
    { ...finished, replay: ` ${finished!.replay}\n` },
  ];
  expect(
    await read(
      changed({
        games,
        marks: { bot: 6, text: '7', part: 0.5 },
        preferences: { theme: 'pink', muted: true },
      }),
    ),
  ).toEqual({
    entries: [expect.objectContaining({ score: 902 })],
    batches: 1,
    added: 1,
    isStored: true,
    known: 1,
    damaged: 3,
    marks: { bot: 6 },
    preferences: { muted: true },
    lostPreferences: true,
  });
});

it('reads brackets, commas and quotes inside a text as text', async () => {
  const preferences = { keys: { left: ['"', '\\'], right: [']', '}', ',', '“'] } };
  expect(await read(changed({ preferences }))).toMatchObject({
    preferences,
    added: 3,
    lostPreferences: false,
  });
});

it.each([
  ['[', ']', 10_000],
  ['{"a":', '}', 10_000],
])('leaves out a preference that is nested deeply in %s, and takes the rest', async (open, close, depth) => {
  const deep = `${open.repeat(depth)}1${close.repeat(depth)}`;
  const content = changed({ preferences: { muted: true, deep: '@' } }).replace('"@"', deep);
  const { preferences, lostPreferences, added } = await read(content);
  expect([preferences, lostPreferences, added]).toEqual([{ muted: true }, true, 3]);
});

it('stores a long file in batches, each game once, and stops where the browser will not store', async () => {
  const games = Array.from({ length: 2500 }, (_, index) => ({
    ...finished,
    replay: createReplay({ seed: index % 2400 }, []),
  }));
  expect(await read(changed({ games }))).toMatchObject({ added: 2400, known: 100, batches: 2 });
  expect(await read(changed({ games }), false)).toMatchObject({ isStored: false, batches: 1 });
});

it.each(['games', 'preferences', 'marks', 'other'])(
  'never parses more than 3 MB of %s at once',
  async (name) => {
    const content = changed({ [name]: '@' }).replace('"@"', `[[${'{},'.repeat(1_100_000)}{}]]`);
    const parse = vi.spyOn(JSON, 'parse');
    const { added } = await read(content);
    const longest = Math.max(...parse.mock.calls.map(([text]) => text.length));
    parse.mockRestore();
    expect(longest).toBeLessThan(3_000_000);
    expect(added).toBe(name === 'games' ? 0 : 3);
  },
);
