/** A mode's goal is whichever of `lines`, `ms` and `garbageRows` it has. */
export interface ModeData {
  readonly lines?: number;
  readonly ms?: number;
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
