import { oneOf } from './check.ts';

/** What ends a game in place of its mode's goal: whichever figure is reached first. Each is a whole number from 1. */
export interface Goal {
  /** Rows cleared, `setup.lines` included. */
  lines?: number;
  score?: number;
  /** Pieces locked. */
  pieces?: number;
  /** Time played. */
  ms?: number;
}

/** The goal is the first to be met of the figures that it has. */
export interface ModeData extends Readonly<Goal> {
  /** The game starts with this much garbage, and ends when none is left. */
  readonly garbageRows?: number;
  /** With `false`, the level stays at `startLevel`. */
  readonly risingLevel: boolean;
  readonly rankedBy: 'score' | 'time';
}

// Replays number the modes in this order, so a new one goes last.
const modes = {
  endless: { risingLevel: true, rankedBy: 'score' },
  marathon: { lines: 150, risingLevel: true, rankedBy: 'score' },
  sprint: { lines: 40, risingLevel: false, rankedBy: 'time' },
  ultra: { ms: 120_000, risingLevel: false, rankedBy: 'score' },
  dig: { garbageRows: 10, risingLevel: false, rankedBy: 'time' },
} as const;

/** What ends a game, besides running out of room. */
export type Mode = keyof typeof modes;

export const MODES: Readonly<Record<Mode, ModeData>> = modes;
export const MODE_NAMES = Object.keys(modes) as Mode[];

/**
 * What makes one game with these options better than another: a higher score, or a shorter time. A game that
 * is ranked by time counts only if it reached its goal.
 */
export function rankedBy({ mode = 'endless', goal }: { mode?: Mode; goal?: Goal }): 'score' | 'time' {
  if (goal?.pieces || goal?.ms) return 'score';
  if (goal?.lines || goal?.score) return 'time';
  return MODES[oneOf(MODE_NAMES)(mode, 'options.mode')].rankedBy;
}

/** The mode's data as `goal` and `versus` change it. */
export function effectiveMode(options: { mode: Mode; goal?: Goal; versus?: boolean }): ModeData {
  const mode = MODES[options.mode];
  if (!options.goal && !options.versus) return mode;
  return { ...options.goal, risingLevel: mode.risingLevel && !options.versus, rankedBy: rankedBy(options) };
}
