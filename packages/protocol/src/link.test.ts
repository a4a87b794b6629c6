import { describe, expect, it } from 'vitest';
import { readMatchId, readStreamKey } from './index.ts';

describe.each([
  ['stream', readStreamKey, '0123456789abcdef0123456789abcdef'],
  ['match', readMatchId, '0123456789abcdef01234567'],
])('the id of a %s', (name, read, id) => {
  it.each([
    ` ${id}\r\n`,
    `„${id.toUpperCase()}“.`,
    `https://example.org/?${name}=${id} a dívej se`,
    `https://example.org/?lang=cs&amp;${name}=${id}\nAhoj`,
    `> https://example.org/?${name}=${id.slice(0, 9)}\r\n> ${id.slice(9)}.`,
    `https://example.org/?${name}=${id.slice(0, 9)}\u200b${id.slice(9)}`,
  ])('is found in %j', (text) => expect(read(text)).toBe(id));

  it.each(['', id.slice(1), `${id}0`, `?${id}`, `?other=${id}`, `?re${name}=${id}`])(
    'is not in %j',
    (text) => {
      expect(read(text)).toBeFalsy();
    },
  );
});
