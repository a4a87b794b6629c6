import { expect, it } from 'vitest';
import { activePiece, classic, createGame, nextPieces, reduce, simple, type GameOptions } from './index.ts';
import { ALL_TYPES, botGame } from './testing/play.ts';

function dealt(options: GameOptions, count: number) {
  let game = createGame(options);
  return botGame(options, count).actions.flatMap((action) => {
    const before = game;
    game = reduce(game, action);
    return action.type === 'hardDrop' ? [activePiece(before)!.type] : [];
  });
}

/** Pearson's statistic against equal odds for each of `kinds` outcomes. */
function chiSquared(outcomes: string[], kinds: number) {
  const counts = new Map<string, number>();
  for (const outcome of outcomes) counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
  expect(counts.size).toBe(kinds);
  const even = outcomes.length / kinds;
  return [...counts.values()].reduce((sum, count) => sum + (count - even) ** 2 / even, 0);
}

it('deals whole bags after the queue of a setup', () => {
  const pieces = dealt({ seed: 9, setup: { queue: 'III' } }, 143);
  expect(pieces.splice(0, 3)).toEqual([...'III']);
  expect(pieces).toHaveLength(140);
  while (pieces.length) expect(pieces.splice(0, 7).sort()).toEqual(ALL_TYPES);
});

it('shuffles a bag evenly, even over neighbouring seeds', () => {
  const rules = { ...classic, previews: 6 };
  const bags = Array.from({ length: 4200 }, (_, seed) => nextPieces(createGame({ rules, seed })));
  // One even shuffle in a thousand passes 74.7, with 41 degrees of freedom.
  for (const place of [0, 2, 4])
    expect(
      chiSquared(
        bags.map((bag) => bag[place]! + bag[place + 1]),
        42,
      ),
    ).toBeLessThan(74.7);
});

it('draws each piece of simple afresh', () => {
  const pieces = dealt({ rules: 'simple' }, 2000);
  // The same bound for 48 degrees of freedom.
  expect(
    chiSquared(
      pieces.slice(1).map((piece, index) => pieces[index] + piece),
      49,
    ),
  ).toBeLessThan(84);
});

it('deals the same pieces however many are shown', () => {
  expect(dealt({ rules: { ...simple, previews: 6 } }, 30)).toEqual(dealt({ rules: 'simple' }, 30));
});
