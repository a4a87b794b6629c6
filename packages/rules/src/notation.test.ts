import { expect, it } from 'vitest';
import { createGame, formatBoard, parseBoard } from './index.ts';
import { play, rows } from './testing/play.ts';

const CLEAN = ['IJLOSTZ...', '..........', 'GGGG.GGGGG'];
const text = CLEAN.join('\n');

it.each([
  ['clean', text],
  ['lower case', text.toLowerCase()],
  ['underscores', text.replaceAll('.', '_')],
  ['X and #', text.replace('GGGG.', 'Xx##.')],
  ['indented', `\n\n\t${CLEAN.join(' \n    ')}\n  \n`],
  ['CRLF', `${CLEAN.join('\r\n')}\r\n`],
  ['CR', CLEAN.join('\r')],
  ['after a byte-order mark', `\ufeff${text}`],
  ['spaced out', CLEAN.map((row) => [...row].join('\u00a0')).join('\n')],
  ['with ellipses', text.replaceAll('...', '…')],
])('reads a board that is %s', (_, typed) => {
  expect(parseBoard(typed)).toEqual({ ok: true, value: CLEAN });
});

it('reads no text as no rows', () => {
  expect(parseBoard(' \n')).toEqual({ ok: true, value: [] });
});

it.each([
  ['\n..........\n.........', 'badRow', 'Line 3 must be 10 of .IJLOSTZG, not ".........".'],
  ['....Q.....', 'badRow', '"....Q....."'],
  ['....ſ.....', 'badRow', 'Line 1'],
  ['GGGG.GGGGG\n\nGGGG.GGGGG', 'badRow', 'Line 2'],
  [rows(21, '..........'), 'tooManyRows', '20 rows'],
  [' '.repeat(10_001), 'notBoard', '10000 characters'],
  [undefined, 'notBoard', 'must be text'],
])('refuses bad board %#', (bad, reason, message) => {
  expect(parseBoard(bad as string)).toEqual({ ok: false, reason, message: expect.stringContaining(message) });
});

it('writes twenty rows of locked cells, without the active piece', () => {
  const written = formatBoard(play({ setup: { board: text } }, 5000));
  expect(written).toBe(rows(17, '..........') + text);
  expect(formatBoard(createGame({ setup: { board: written } }))).toBe(written);
});
