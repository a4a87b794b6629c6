import { MODE_NAMES, RULES_NAMES } from '@kostky/rules/internal';
import { expect, it } from 'vitest';
import { classic, createGame, gameOptions } from '../../engine.ts';
import { kindOf, modeNames } from './game-kind.ts';

it('knows every mode', () => {
  expect(modeNames()).toEqual(MODE_NAMES);
});

it.each(RULES_NAMES)('knows a game of %s rules by that name', (rules) => {
  expect(kindOf(gameOptions(createGame({ rules }))).rules).toBe(rules);
});

it('calls any other rules custom', () => {
  expect(kindOf(gameOptions(createGame({ rules: { ...classic, previews: 6 } }))).rules).toBe('custom');
});
