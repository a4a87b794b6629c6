import { expect, it } from 'vitest';
import { createReplay, findReplay, verifyReplay } from '../index.ts';
import { botGame } from '../testing/play.ts';

const replay = createReplay({ seed: 'ž 1' }, botGame({ seed: 'ž 1' }, 15, 120).actions);
const link = `https://example.com/K1.games/zaznam/?a=1#${replay}`;
const reasonFor = (text: string) => Object(verifyReplay(findReplay(text))).reason;

it.each([
  ['itself', replay],
  ['a link', link],
  ['a sentence', `Koukni na <${link}>. Dobré, ne?`],
  ['a quoted, wrapped mail', `Ahoj\r\n> ${link.replace(/.{40}/g, '$&\r\n> ')}\r\nJana`],
  ['a link that a mail filter has wrapped', `https://example.org/?url=${encodeURIComponent(link)}&data=1`],
  ['a link whose wraps were escaped', link.replace(/.{60}/g, '$&%0D%0A')],
  ['JSON', JSON.stringify({ replay })],
  ['a UTF-16 file read as UTF-8', Buffer.from(`\ufeff${replay}\r\n`, 'utf16le').toString()],
])('finds a replay in %s', (_, text) => {
  expect(findReplay(text)).toBe(replay);
});

it('leaves a bad link so that its fault can be named', () => {
  expect(reasonFor(link.slice(0, -20))).toBe('cutOff');
  expect(reasonFor(`${link.slice(0, -20)}!${link.slice(-19)}`)).toBe('mistyped');
  expect(reasonFor('https://example.com/zaznam/#K3.abc')).toBe('newerVersion');
  expect(reasonFor('https://example.com/zaznam/')).toBe('notReplay');
  expect(reasonFor('K1.'.padEnd(5_000_000, 'A'))).toBe('tooLong');
});

// These would never return if the search went back over the text.
it.each(['K1.', 'K1', '> ', '#K', `K1.${'a'.repeat(999)}`])(
  'goes through 2 MB of filler %# once',
  (filler) => {
    expect(reasonFor(''.padEnd(2_000_000, filler))).toBeTypeOf('string');
  },
);
