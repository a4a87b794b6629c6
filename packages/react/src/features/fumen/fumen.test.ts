// @vitest-environment node
import fc from 'fast-check';
import { activeCells, createGame, reduce } from 'kostky/engine';
import { readFumen, writeFumen, type FumenPage } from 'kostky/fumen';
import { decoder, encoder, Field, Mino } from 'tetris-fumen';
import { describe, expect, it } from 'vitest';
import { runs } from '../../../../rules/src/testing/arbitraries.ts';
import { longGame } from './testing/long-game.ts';

const OPENER = 'v115@9gilEeR4glRpDeR4wwg0RpCeBtxwi0DeBtwwJeAgH';
const OPENER_PAGE = { setup: { board: 'LLL.....SS\nLOO....SST\nJOO...ZZTT\nJJJ....ZZT' }, comment: '' };

/** O pieces on top of each other, until the stack is above the board. */
const TOWER = 'v115@vhNTJJTtBTrBThBTXBTNBTDBT5ATvATlATbATRATHA?AAA';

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
    ['before a parameter', (fumen) => `https://example.org/#${fumen}?utm_source=chat`],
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
  ['damaged', TOWER.slice(0, -1)],
  ['damaged', TOWER.slice(0, -4)],
  ['damaged', `${writeFumen([{ setup: { board: 'GI.G......' }, comment: 'x'.repeat(20) }]).slice(0, 47)}?vh`],
])('refuses with %s (%#)', (reason, text) => expect(pagesOf(text)).toBe(reason));

it('never throws, and can save what it opens, whatever the typo', () => {
  const typo = fc.tuple(anyPages, fc.nat(), fc.stringMatching(/^[\w+/ ]{0,3}$/));
  fc.assert(
    fc.property(typo, ([pages, at, letters]) => {
      const fumen = writeFumen(pages);
      const place = at % fumen.length;
      const read = readFumen(fumen.slice(0, place) + letters + fumen.slice(place + 1));
      if (read.ok) expect(pagesOf(writeFumen(read.value))).toEqual(read.value);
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

it.each([
  [TOWER, 14],
  ['v115@vhLTLJThBTXBTNBTDBT5ATvATlATbATRATHAAAA', 12],
  [encoder.encode([{ field: Field.create('X_________'.repeat(23)) }]), 1],
])('opens and saves every page of one that has topped out (%#)', (fumen, count) => {
  const pages = pagesOf(fumen) as FumenPage[];
  expect(pages).toHaveLength(count);
  expect(() => createGame({ setup: pages.at(-1)!.setup })).toThrow('at most 20 rows');
  const fieldsOf = (text: string) => decoder.decode(text).map(({ field }) => field.str());
  expect(fieldsOf(writeFumen(pages))).toEqual(fieldsOf(fumen));
});

it.each(['#Q=', '#Q=oops', ' # Q=[', '#Q=[](I)O'])(
  'keeps the comment %j after the last piece of a quiz',
  (comment) => {
    const piece = { type: 'T', rotation: 0, x: 0, y: 18 } as const;
    const pages = [{ queue: 'T' }, { hold: 'T' } as const, {}].map((setup) => ({ setup, comment, piece }));
    expect(pagesOf(writeFumen(pages))).toEqual(pages);
  },
);

it("opens and saves whatever the format's library writes", () => {
  const bits = [
    '#Q=',
    '#Q=[](T)',
    '#Q=[T]()',
    '#Q=[I](T)O',
    '#q=[](t)',
    'T',
    'I',
    ';',
    ' ',
    '\n',
    '(',
    'ř',
    '%',
  ];
  const cells = (rows: number) =>
    fc
      .array(fc.stringMatching(/^[___IX]{10}$/), { minLength: 1, maxLength: rows, size: 'max' })
      .map((all) => all.join(''));
  const page = fc.record(
    {
      field: fc.tuple(cells(23), cells(1)).map(([field, garbage]) => Field.create(field, garbage)),
      comment: fc.oneof(
        {
          weight: 9,
          arbitrary: fc.array(fc.constantFrom(...bits), { maxLength: 4 }).map((all) => all.join('')),
        },
        fc.nat(6).map((length) => 'x'.repeat(length) + 'ř'.repeat(700)),
      ),
      operation: fc.record({
        type: fc.constantFrom('T', 'I', 'O'),
        rotation: fc.constantFrom('spawn', 'right', 'reverse', 'left'),
        x: fc.integer({ min: 2, max: 7 }),
        y: fc.integer({ min: 2, max: 20 }),
      }),
      flags: fc.record({ lock: fc.boolean(), mirror: fc.boolean(), rise: fc.boolean() }),
    },
    { requiredKeys: ['flags'] },
  );
  fc.assert(
    fc.property(fc.array(page, { minLength: 1, maxLength: 5 }), (given) => {
      let fumen = '';
      try {
        decoder.decode((fumen = encoder.encode(given)));
      } catch {
        fc.pre(false);
      }
      const pages = pagesOf(fumen) as FumenPage[];
      expect(pages).toEqual(given.map(() => expect.objectContaining({ comment: expect.any(String) })));
      expect(pagesOf(writeFumen(pages))).toEqual(pages);
    }),
    runs(300),
  );
});

it.each([
  ['a quiz of 1200 pieces', () => longGame(1200)],
  ...[{ lock: false }, { mirror: true }, { rise: true, mirror: true }].map(
    (flags): [string, () => string] => [
      `pages with ${JSON.stringify(flags)}`,
      () => {
        const field = Field.create('XI_OXT_LX_JXS_XZ_XI_'.repeat(5) + 'X'.repeat(10), 'XXXX_XXXXX');
        return encoder.encode([{ field, flags }, ...Array.from({ length: 10 }, () => ({ flags }))]);
      },
    ],
  ),
])('saves %s as briefly as it was opened', (_, make) => {
  const fumen = make();
  const pages = pagesOf(fumen) as FumenPage[];
  const saved = writeFumen(pages);
  expect(saved.length).toBeLessThanOrEqual(fumen.length);
  expect(pagesOf(saved)).toEqual(pages);
});

// Each would take minutes if its cost grew with the square of its length.
it('reads long runs of accents and of spaces in one pass', () => {
  const accents = `a${'\u0301\u0323'.repeat(99_000)}`;
  for (let times = 0; times < 8; times++) expect(pagesOf(accents)).toBe('notFumen');
  const gap = ' '.repeat(450);
  const comment = `#q=[${gap}](${gap})${gap}x`;
  const pages = pagesOf(encoder.encode(Array.from({ length: 200 }, () => ({ comment }))));
  expect(pages).toEqual(Array(200).fill({ setup: {}, comment }));
});
