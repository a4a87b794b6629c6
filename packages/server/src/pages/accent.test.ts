import { expect, it } from 'vitest';
import { accentStyles } from './accent.ts';

const colorsFor = (accent) => accentStyles(accent).match(/#\w{6}/g);

it.each([
  ['#ffc857', '#1c223b'],
  ['#003366', '#ffffff'],
  // Neither of those reaches 4.5 : 1 on it.
  ['#e4572e', '#000000'],
])('text on %s is %s', (accent, text) => {
  expect(colorsFor(accent).slice(0, 2)).toEqual([accent, text]);
});

it('lightens text in the accent only if it would not read on the dark page', () => {
  expect(colorsFor('#ffc857')[2]).toBe('#ffc857');
  // The darkest grey that has 4.5 : 1 on the page's tiles is #898989.
  expect(colorsFor('#000000')[2]).toMatch(/^#(8[9a-f])\1\1$/);
});
