// The keys of two players at one keyboard.
import { forBoth, type Pair } from '@kostky/rules/internal';
import type { KeyBindings, Preferences } from '../../../core.ts';
import type { Move, Player } from '../../../engine.ts';

export type MoveKeys = Record<Move, readonly string[]>;

const DEFAULT_KEYS: Pair<MoveKeys> = [
  {
    left: ['a'],
    right: ['d'],
    softDrop: ['s'],
    rotateCw: ['w'],
    rotateCcw: ['q'],
    rotate180: ['e'],
    hardDrop: ['Space'],
    hold: ['c'],
  },
  {
    left: ['ArrowLeft'],
    right: ['ArrowRight'],
    softDrop: ['ArrowDown'],
    rotateCw: ['ArrowUp'],
    rotateCcw: ['k'],
    rotate180: ['i'],
    hardDrop: ['l'],
    hold: ['j'],
  },
];

const mapKeys = (
  keys: MoveKeys,
  change: (names: readonly string[], move: Move) => readonly string[],
): MoveKeys =>
  Object.fromEntries(
    Object.entries(keys).map(([move, names]) => [move, change(names, move as Move)]),
  ) as MoveKeys;

export const withoutKeys = (keys: MoveKeys, taken: readonly string[]): MoveKeys =>
  mapKeys(keys, (names) => names.filter((name) => !taken.includes(name)));

/** A stored Shift or Ctrl with no side would move both games once the other player took one of the two keys. */
const withSide = (name: string, player: Player): string =>
  name === 'Shift' || name === 'Control' ? `${name}${player ? 'Right' : 'Left'}` : name;

/** What the players have chosen, over the defaults. A stored value may have any shape. */
export const moveKeysOf = ({ versusKeys }: Preferences): Pair<MoveKeys> =>
  forBoth((player) =>
    mapKeys(DEFAULT_KEYS[player], (usual, move) => {
      const chosen: unknown = versusKeys?.[player]?.[move];
      return Array.isArray(chosen) && chosen.every((name) => typeof name === 'string')
        ? chosen.map((name) => withSide(name, player))
        : usual;
    }),
  );

/** All of one player's bindings. The keys that start and pause are heard once, in the first game, and yield to moves. */
export function sharedKeysOf(preferences: Preferences, player: Player): KeyBindings {
  const moveKeys = moveKeysOf(preferences);
  const taken = moveKeys.flatMap((keys) => Object.values(keys).flat());
  const common = (names: readonly string[]): string[] =>
    player ? [] : names.filter((name) => !taken.includes(name));
  const { pause, restart, start } = preferences.keys;
  return { ...moveKeys[player], pause: common(pause), restart: common(restart), start: common(start) };
}
