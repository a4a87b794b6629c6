import { aimOf, isTimed, ranksByTime, type Kind } from '../game/game-kind.ts';
import type { Entry } from './entry.ts';

/** The name of a list, then what it is sorted by. These are stored, so a change needs a migration. */
export type Place = [list: string, order: number, tieBreak: number];

/** Begins the name of every list of best games. */
export const BEST = 'best:';

export const bestList = (kind: Kind): string => `${BEST}${kind.rules}:${aimOf(kind)}`;

/** Why a game cannot be compared with the others, if it cannot. */
export function whyUnranked(
  entry: Entry,
): 'assisted' | 'versus' | 'setup' | 'noGravity' | 'custom' | undefined {
  if (entry.assisted) return 'assisted';
  if (entry.versus) return 'versus';
  if (entry.setup) return 'setup';
  if (!entry.gravity) return 'noGravity';
  return entry.rules === 'custom' ? 'custom' : undefined;
}

/** An assisted game is no record, but can be compared with one. A game with a setup or custom rules cannot. */
export const isComparable = (entry: Entry): boolean => !whyUnranked({ ...entry, assisted: false });

/** What tells one game from another. */
export const idOf = ({ replay, date }: Entry): string => replay ?? date;

/** A short list that has every copy of a game. A replay ends in its checksum. */
export const copiesList = (id: string): string => `copies:${id.slice(-24)}`;

/** Where a game stands in each list that it belongs to. A score counts even if its game was left. */
export function placesOf(entry: Entry): Place[] {
  const time = Date.parse(entry.date);
  const places: Place[] = [
    ['recent', -time, 0],
    [copiesList(idOf(entry)), time, 0],
  ];
  if (whyUnranked(entry)) places.push(['unranked', -time, 0]);
  else if (isTimed(entry)) places.push([bestList(entry), entry.elapsedMs, time]);
  else if (!ranksByTime(entry) && !entry.paused) places.push([bestList(entry), -entry.score, time]);
  return places;
}

/** Those of `entries` that belong to a list, in its order, each game once. */
export function sortedFor(list: string, entries: readonly Entry[]): Entry[] {
  const seen = new Set<string>();
  return entries
    .flatMap((entry) => placesOf(entry).flatMap((place) => (place[0] === list ? [{ entry, place }] : [])))
    .sort((a, b) => a.place[1] - b.place[1] || a.place[2] - b.place[2])
    .map(({ entry }) => entry)
    .filter((entry) => !seen.has(idOf(entry)) && seen.add(idOf(entry)));
}

/** A tie goes to the earlier game, and no score at all is no record. */
export const beats = (entry: Entry, best: Entry | undefined): boolean =>
  sortedFor(bestList(entry), best ? [best, entry] : [entry])[0] === entry &&
  (isTimed(entry) || entry.score > 0);
