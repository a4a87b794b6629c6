import { timeAt, type Summary } from './summary.ts';

/** One stretch of a game: the time that it took on the way to a goal, or else the points that it brought. */
export interface Split {
  /** Rows or points on the way, or else milliseconds. */
  from: number;
  to: number;
  /** Missing where that game did not get so far. */
  value: number | undefined;
  best: number | undefined;
}

const MOST_SPLITS = 6;
const SPANS_S = [5, 10, 15, 30, 60, 120, 300, 600, 1800];

function timeFor(game: Summary, from: number, to: number): number | undefined {
  const end = timeAt(game, to);
  return end === undefined ? undefined : end - (from && timeAt(game, from)!);
}

function pointsFor({ marks, elapsedMs }: Summary, from: number, to: number): number | undefined {
  const scoreAt = (ms: number): number => marks.filter((mark) => mark.ms <= ms).at(-1)?.score ?? 0;
  return from && elapsedMs <= from ? undefined : scoreAt(to) - (from && scoreAt(from));
}

/** Quarters of the way where they come out whole, and fifths otherwise. */
const stepOfWay = (way: number): number => (way % 4 ? Math.ceil(way / 5) : way / 4);

function stepOfTime(ms: number): number {
  const seconds = SPANS_S.find((span) => span * 1000 * MOST_SPLITS >= ms);
  return seconds ? seconds * 1000 : Math.ceil(ms / MOST_SPLITS / 3_600_000) * 3_600_000;
}

export function splitsOf(game: Summary, best: Summary | undefined): Split[] {
  const length = game.way || Math.max(game.elapsedMs, best?.elapsedMs ?? 0);
  const step = game.way ? stepOfWay(length) : stepOfTime(length);
  const measure = game.way ? timeFor : pointsFor;

  return Array.from({ length: Math.ceil(length / step) }, (_, index) => {
    const from = index * step;
    const to = game.way ? Math.min(from + step, length) : from + step;
    return { from, to, value: measure(game, from, to), best: best && measure(best, from, to) };
  });
}
