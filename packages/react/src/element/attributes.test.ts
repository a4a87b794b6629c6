// @vitest-environment node
import { afterEach, expect, it, vi } from 'vitest';
import { ADDON_NAMES } from './addons.ts';
import { attributeOf, readAttribute } from './attributes.ts';

const host = { localName: 'kostky-game' };
const FLAGS = ['autoStart', 'captureEscape', 'patterns', 'ghost', 'gravity', 'versus'] as const;
const SWITCHES = [...FLAGS, ...ADDON_NAMES.filter((name) => name !== 'saves')];

afterEach(() => void vi.restoreAllMocks());

it.each(SWITCHES)('reads on and off in %s as HTML and templates spell them', (name) => {
  const error = vi.spyOn(console, 'error');
  const valuesOf = (...texts: string[]) => [...new Set(texts.map((text) => readAttribute(host, name, text)))];
  const own = attributeOf(name);
  expect(valuesOf('', own, own.toUpperCase(), name, 'true', ' True ', '1', 'on', 'Yes')).toEqual([true]);
  expect(valuesOf('false', 'False', 'FALSE', '0', 'off', 'no')).toEqual([false]);
  expect(valuesOf('null', 'undefined', 'None', 'nil')).toEqual([undefined]);
  expect(error).not.toHaveBeenCalled();
});

it('keeps any other text in saves as the storage key', () => {
  const keys = ['saves', 'True', 'False', '1', '0', 'on', 'off', 'no', 'null', 'None', 'easter'];
  expect(keys.map((text) => readAttribute(host, 'saves', text))).toEqual(keys);
  expect(['', 'true', 'false'].map((text) => readAttribute(host, 'saves', text))).toEqual([
    true,
    true,
    false,
  ]);
});

it('keeps an address in leaderboard, and names a word that it does not know', () => {
  const error = vi.spyOn(console, 'error').mockImplementation(() => {});
  expect(readAttribute(host, 'leaderboard', '/leaderboard')).toBe('/leaderboard');
  expect(readAttribute(host, 'sound', 'loud')).toBeUndefined();
  expect(error.mock.calls).toEqual([[expect.stringMatching(/ignores its sound.*"loud"/)]]);
});
