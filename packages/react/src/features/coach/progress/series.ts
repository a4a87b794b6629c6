// Turns the records into a few figures a game, so that thousands of them take little memory.
import { isTimed, ranksByTime, type Kind } from '../../../shared/game/game-kind.ts';
import type { Entry } from '../../../shared/storage/entry.ts';
import { bestList } from '../../../shared/storage/ranking.ts';
import { keyOf } from '../history/history.ts';

/** So many of the latest games of a kind are reviewed. */
const REVIEWED_GAMES = 20;
/** A game with fewer pieces says nothing of speed or accuracy. */
const FEWEST_PIECES = 10;
/** A trend compares at most so many games with as many before them. */
const TREND_GAMES = 10;

export interface PlayedGame {
  time: number;
  /** The score, or the time of a game that is ranked by it; none if the game did not get that far. */
  result?: number;
  speed: number;
  key?: string;
}

/** The games of one kind, the latest first. */
export interface Series {
  name: string;
  kind: Kind;
  games: PlayedGame[];
  /** Those of the latest games. */
  replays: string[];
}

/** Takes entries from the latest on. Games with help or from a prepared position would blur the picture. */
export function addEntries(all: Map<string, Series>, entries: readonly Entry[]): void {
  for (const entry of entries) {
    const { rules, mode, goal, pieces, elapsedMs, replay } = entry;
    if (
      entry.assisted ||
      entry.setup ||
      entry.versus ||
      !entry.gravity ||
      pieces < FEWEST_PIECES ||
      !elapsedMs
    )
      continue;
    const name = bestList(entry);
    const series = all.get(name) ?? { name, kind: { rules, mode, goal }, games: [], replays: [] };
    all.set(name, series);
    const result = isTimed(entry)
      ? elapsedMs
      : entry.outcome && !ranksByTime(entry)
        ? entry.score
        : undefined;
    const key = replay ? keyOf(replay) : undefined;
    series.games.push({ time: Date.parse(entry.date), result, speed: (1000 * pieces) / elapsedMs, key });
    if (replay && series.replays.length < REVIEWED_GAMES) series.replays.push(replay);
  }
}

export interface Point {
  time: number;
  value: number;
}

const meanOf = (points: readonly Point[]): number =>
  points.reduce((sum, { value }) => sum + value, 0) / points.length;

/** At most `count` points, each the mean of a run of neighbours. */
export function thinOut(points: readonly Point[], count: number): Point[] {
  const length = Math.min(count, points.length);
  const edge = (index: number): number => Math.round((index * points.length) / length);
  return Array.from({ length }, (_, index) => {
    const run = points.slice(edge(index), edge(index + 1));
    return { time: run.at(-1)!.time, value: meanOf(run) };
  });
}

/** Takes points from the oldest on. Gives the mean of the latest, and with four or more that of as many before. */
export function trendOf(points: readonly Point[]): { now: number; before?: number; count: number } {
  if (points.length < 4) return { now: meanOf(points), count: points.length };
  const count = Math.min(TREND_GAMES, points.length >> 1);
  return { now: meanOf(points.slice(-count)), before: meanOf(points.slice(-2 * count, -count)), count };
}
