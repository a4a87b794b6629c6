// @vitest-environment node
import fc from 'fast-check';
import { activeCells, createGame, reduce } from 'kostky/engine';
import { readFumen, writeFumen, type FumenPage } from 'kostky/fumen';
import { encoder, Field, Mino } from 'tetris-fumen';
import { describe, expect, it } from 'vitest';
import { runs } from '../../../rules/src/testing/arbitraries.ts';

const OPENER = 'v115@9gilEeR4glRpDeR4wwg0RpCeBtxwi0DeBtwwJeAgH';
const OPENER_PAGE = { setup: { board: 'LLL.....SS\nLOO....SST\nJOO...ZZTT\nJJJ....ZZT' }, comment: '' };

const pagesOf = (text: string) => {
  const read = readFumen(text);
  return read.ok ? read.value : read.reason;
};

const anyPages = fc.array(
  fc.record({
    setup: fc.record(
      {
        board: fc
          .array(fc.stringMatching(/^[IJLOSTZG][....IJLOSTZG]{9}$/), { minLength: 1, maxLength: 20 })
          .map((rows) => rows.join('\n')),
        queue: fc.stringMatching(/^[IJLOSTZ]{1,9}$/),
        hold: fc.constantFrom(...('IJLOSTZ' as unknown as ['I'])),
      },
      { requiredKeys: [] },
    ),
    comment: fc.oneof(
      fc.constantFrom('', '#Q=[', '#Q=[T](I)O', 'a b', '%41'),
      fc.string({ unit: 'grapheme' }),
    ),
  }),
  { minLength: 1, maxLength: 4 },
);

it('reads and writes a known fumen', () => {
  expect(pagesOf(OPENER)).toEqual([OPENER_PAGE]);
  expect(writeFumen([OPENER_PAGE]).replace('?', '')).toBe(OPENER);
});

it('reads version 110', () => {
  expect(pagesOf('v110@7eAA4G')).toEqual([{ setup: {}, comment: '' }]);
});

it('reads back any pages that it writes', () => {
  fc.assert(
    fc.property(anyPages, (pages) => void expect(pagesOf(writeFumen(pages))).toEqual(pages)),
    runs(200),
  );
});

describe('as people paste it', () => {
  const wrap = (text: string, gap: string) => text.replace(/(.{60})(?=.)/g, `$1${gap}`);
  it.each<[string, (fumen: string) => string]>([
    ['after ?', (fumen) => `https://fumen.example/?${fumen}`],
    ['after #?d=', (fumen) => `https://example.org/fumen/#?d=${fumen}&page=2`],
    ['percent-encoded', (fumen) => `https://example.org/?d=${encodeURIComponent(fumen)}#top`],
    ['encoded twice', (fumen) => encodeURIComponent(encodeURIComponent(fumen))],
    ['with spaces for +', (fumen) => fumen.replaceAll('+', ' ')],
    ['with another prefix', (fumen) => fumen.replace('v', 'D')],
    ['in a sentence', (fumen) => `Try m${fumen.slice(1).replaceAll('+', ' ')} and then tell me if it works.`],
    ['before a full stop', (fumen) => `(${fumen}).`],
    ['before a question mark', (fumen) => `Do you know ${fumen}?`],
    ['before another', (fumen) => `${fumen}\n${OPENER}`],
    ['wrapped and quoted', (fumen) => `> ${wrap(fumen, '\r\n> ')}\r\n\r\nThanks`],
    ['wrapped, in a field of one line', (fumen) => wrap(fumen, ' ')],
    ['with invisible characters', (fumen) => `\uFEFF${wrap(fumen, '\u200B')}\u00A0`],
  ])('%s', (_, paste) => {
    fc.assert(
      fc.property(anyPages, (pages) => void expect(pagesOf(paste(writeFumen(pages)))).toEqual(pages)),
      runs(25),
    );
  });

  it('keeps a + that became a space', () => {
    const pages = [{ setup: { board: 'GGGGGGGGG.' }, comment: 'x'.repeat(62) }];
    const fumen = writeFumen(pages);
    expect(fumen).toContain('+');
    expect(pagesOf(fumen.replaceAll('+', ' '))).toEqual(pages);
  });
});

it('follows a quiz from page to page', () => {
  const operation = { type: 'I', rotation: 'spawn', x: 1, y: 0 } as const;
  const pages = pagesOf(encoder.encode([{ comment: '#Q=[t](I) SZ', operation }, {}]));
  expect(pages).toEqual([
    { setup: { hold: 'T', queue: 'ISZ' }, comment: '', piece: { type: 'I', rotation: 0, x: 0, y: 18 } },
    { setup: { board: 'IIII......', hold: 'T', queue: 'SZ' }, comment: '' },
  ]);
});

it("puts a page's piece on the same cells, in every pose", () => {
  for (const type of ['I', 'J', 'L', 'O', 'S', 'T', 'Z'] as const) {
    for (const rotation of ['spawn', 'right', 'reverse', 'left'] as const) {
      const operation = new Mino(type, rotation, 4, 5);
      const fumen = encoder.encode([{ operation }]);
      const pages = pagesOf(fumen) as FumenPage[];
      const game = reduce(createGame({ setup: { active: pages[0]!.piece } }), { type: 'start' });
      const cells = activeCells(game).map(({ x, y }) => ({ x, y: 19 - y }));
      expect(cells).toEqual(expect.arrayContaining(operation.positions()));
      expect(writeFumen(pages)).toBe(fumen);
    }
  }
});

it.each([
  ['notFumen', ''],
  ['notFumen', 'K1.abc'],
  ['notFumen', null as never],
  ['damaged', 'v115@'],
  ['damaged', OPENER.slice(0, -2)],
  ['damaged', OPENER.replace('gil', 'gl')],
  ['tooLong', `v115@${'vh/AgH'.padEnd(195, 'AgH').repeat(40)}`],
  ['tooLong', `v115@${'A1'.repeat(20_000)}`],
  ['tooLong', ' '.repeat(1e7)],
  ['tooHigh', encoder.encode([{}, { field: Field.create('X_________'.repeat(21)) }])],
])('refuses with %s (%#)', (reason, text) => expect(pagesOf(text)).toBe(reason));

it('gives only setups that a game takes, whatever the text', () => {
  const typo = fc.tuple(anyPages, fc.nat(), fc.stringMatching(/^[\w+/ ]{0,3}$/));
  fc.assert(
    fc.property(typo, ([pages, at, letters]) => {
      const fumen = writeFumen(pages);
      const place = at % fumen.length;
      const read = readFumen(fumen.slice(0, place) + letters + fumen.slice(place + 1));
      if (read.ok) for (const { setup } of read.value) expect(createGame({ setup }).status).toBe('ready');
      else expect(read.message).toMatch(/\.$/);
    }),
    runs(200),
  );
});

it.each([
  ['1 to 2000 pages', []],
  ['Line 1 must be 10', [{ setup: { board: 'GG' } }]],
  ['comment of page 2 is too long', [{}, { comment: 'ř'.repeat(700) }]],
  ['longer than 30000', Array.from({ length: 20 }, (_, n) => ({ comment: `${n}`.repeat(1500) }))],
])('says what it cannot write: %s', (message, pages) => expect(() => writeFumen(pages)).toThrow(message));
