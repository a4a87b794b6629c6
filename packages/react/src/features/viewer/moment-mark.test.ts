import { expect, it } from 'vitest';
import { momentInLink } from './moment-mark.ts';

it.each([
  ['75', 75_000],
  ['1%3A15,5', 75_500],
  ['1m15s', 75_000],
  ['1min15', 75_000],
  ['2M', 120_000],
  ['1h2s', 3_602_000],
  ['1:02:03', 3_723_000],
  ['1:\r\n> 15.', 75_000],
  ['7\u200b5', 75_000],
  ['', 0],
])('reads the moment %j', (typed, ms) => {
  expect(momentInLink(`https://example.org/#K2&t=${typed}`)).toBe(ms);
});
