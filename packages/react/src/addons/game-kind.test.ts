import { MODE_NAMES, modeOf, RULES_NAMES } from '@kostky/rules/internal';
import { expect, it } from 'vitest';
import { classic, createGame, gameOptions } from '../engine.ts';
import { kindOf, RANKED_BY } from './game-kind.ts';

it.each(MODE_NAMES)('ranks %s by the figure that the game shows as its result', (mode) => {
  expect(RANKED_BY[mode]).toBe(modeOf(createGame({ mode })).rankedBy);
});

it.each(RULES_NAMES)('knows a game of %s rules by that name', (rules) => {
  expect(kindOf(gameOptions(createGame({ rules }))).rules).toBe(rules);
});

it('calls any other rules custom', () => {
  expect(kindOf(gameOptions(createGame({ rules: { ...classic, previews: 6 } }))).rules).toBe('custom');
});
