// A game's present state in few bytes, for a page that begins to follow it. It is never stored.
import type { Game } from './state.ts';
import type { GameState } from './types.ts';

/** The values of a game's fields and of its position's, without their names. */
export type Snapshot = readonly [game: readonly unknown[], position: readonly unknown[]];

/** All but those that follow from the options, in an order that does not depend on how the game was copied. */
const fieldsOf = (part: object): string[] =>
  Object.keys(part)
    .filter((name) => !['events', 'position', 'options', 'mode'].includes(name))
    .sort();

const valuesOf = (part: object): unknown[] => fieldsOf(part).map((name) => part[name as keyof object]);

const withValues = <Part extends object>(part: Part, values: readonly unknown[]): Part => ({
  ...part,
  ...Object.fromEntries(fieldsOf(part).map((name, index) => [name, values[index]])),
});

export const takeSnapshot = (game: GameState): Snapshot => [
  valuesOf(game),
  valuesOf((game as Game).position),
];

/** `like` is any game with the same options. */
export const fromSnapshot = (like: GameState, [game, position]: Snapshot): GameState =>
  ({
    ...withValues(like, game),
    events: [],
    position: withValues((like as Game).position, position),
  }) as GameState;
