/** How a control that stays pressed repeats, in milliseconds; fractions are fine. The engine only carries these for the input layer. */
export interface Handling {
  /** From a press of left or right to its first repeat. */
  readonly repeatDelayMs: number;
  /** Between repeats of left or right; 0 goes all the way at once. */
  readonly repeatRateMs: number;
  /** Between repeats of the soft drop; 0 goes all the way at once. */
  readonly softDropRateMs: number;
}

/** A rule set, as plain JSON. Make your own from a built-in one: `{ ...modern, previews: 3 }`. */
export interface Rules {
  /** `'bag'` deals all seven pieces in a shuffle, again and again; `'uniform'` draws each piece afresh. */
  readonly randomizer: 'bag' | 'uniform';
  /** How many of the coming pieces the player sees, from 0 to 6. */
  readonly previews: number;
  /** Whether the player sees where a hard drop would land. */
  readonly ghost: boolean;
  /** Whether a piece can be put aside, once between locks. */
  readonly hold: boolean;
  /** `'all'` adds the anticlockwise turn and the half turn. */
  readonly turns: 'clockwise' | 'all';
  /** Where a blocked turn looks for room: up to two columns to either side, or by the SRS tables. */
  readonly kicks: 'sideways' | 'srs';
  /** The row of a new piece's box, from −4 to 0. */
  readonly spawnY: number;
  /** Whether a new piece drops one row at once, if it can. */
  readonly spawnDrop: boolean;
  /** Whether cells that lock above the board are kept. */
  readonly hiddenRows: boolean;
  /** Microseconds a row at level 1, 2, 3 and so on. The last entry serves all later levels. */
  readonly gravityUs: readonly number[];
  /** How long a piece rests before it locks. With 0, it locks when a step down is blocked. */
  readonly lockDelayMs: number;
  /** How many shifts and turns restart the lock delay. With 0, none does. */
  readonly lockResets: number;
  /** What the level counts. */
  readonly levelBy: 'lines' | 'score';
  /** How many lines or points make a level. */
  readonly levelEvery: number;
  /** Points for a row fallen by gravity. */
  readonly gravityPoints: number;
  /** Points for a row of soft drop. */
  readonly softDropPoints: number;
  /** Points for a row of hard drop. */
  readonly hardDropPoints: number;
  /** Points for clearing 1, 2, 3 and 4 rows. */
  readonly clearPoints: readonly number[];
  /** Points for a T-spin that clears 0, 1, 2 and 3 rows. All 0 if the rules have no spins. */
  readonly spinPoints: readonly number[];
  /** The same for a mini T-spin. A spin worth 0 scores as a plain lock. */
  readonly miniPoints: readonly number[];
  /** Added for emptying the board with 1, 2, 3, 4 and a back-to-back 4 rows. All 0 for no such bonus. */
  readonly perfectPoints: readonly number[];
  /** Added to a clear for each clearing lock straight before it. */
  readonly comboPoints: number;
  /** Per cent added to a four-row clear or a clearing spin when the previous clear was one too. */
  readonly backToBackPercent: number;
  /** Whether clears, spins and their bonuses are multiplied by the level. */
  readonly timesLevel: boolean;
  /** The default speed of repeating controls. */
  readonly handling: Handling;
  /** Whether a soft drop that stays pressed waits `repeatDelayMs` before its first repeat. */
  readonly softDropWaits: boolean;
}

// Replays name a built-in rule set without spelling it out, so nobody may change one.
function frozen(rules: Rules): Rules {
  Object.values(rules).forEach(Object.freeze);
  return Object.freeze(rules);
}

const speedingUp = (firstMs: number, stepMs: number, leastMs: number): number[] =>
  Array.from({ length: 20 }, (_, step) => Math.max(leastMs, firstMs - stepMs * step) * 1000);

/** The default rules: a 7-bag, one preview, a ghost, clockwise turns and no lock delay. */
export const classic: Rules = frozen({
  randomizer: 'bag',
  previews: 1,
  ghost: true,
  hold: false,
  turns: 'clockwise',
  kicks: 'sideways',
  spawnY: -1,
  spawnDrop: false,
  hiddenRows: false,
  gravityUs: speedingUp(900, 70, 90),
  lockDelayMs: 0,
  lockResets: 0,
  levelBy: 'lines',
  levelEvery: 10,
  gravityPoints: 1,
  softDropPoints: 1,
  hardDropPoints: 2,
  clearPoints: [100, 300, 500, 800],
  spinPoints: [0, 0, 0, 0],
  miniPoints: [0, 0, 0, 0],
  perfectPoints: [0, 0, 0, 0, 0],
  comboPoints: 0,
  backToBackPercent: 0,
  timesLevel: true,
  handling: { repeatDelayMs: 170, repeatRateMs: 115, softDropRateMs: 85 },
  softDropWaits: true,
});

/** The barest rules: random pieces, no preview, no ghost, and points for clears alone. */
export const simple: Rules = frozen({
  ...classic,
  randomizer: 'uniform',
  previews: 0,
  ghost: false,
  spawnY: 0,
  gravityUs: speedingUp(1000, 50, 100),
  levelBy: 'score',
  levelEvery: 500,
  gravityPoints: 0,
  softDropPoints: 0,
  hardDropPoints: 0,
  timesLevel: false,
});

/** The rules that practised players know: SRS, hold, five previews, lock delay, T-spins and combos. */
export const modern: Rules = frozen({
  ...classic,
  previews: 5,
  hold: true,
  turns: 'all',
  kicks: 'srs',
  spawnY: -2,
  spawnDrop: true,
  hiddenRows: true,
  // A table, because Math.pow may differ between JavaScript engines and replays must not.
  gravityUs: [
    1000000, 793000, 617796, 472729, 355197, 262004, 189677, 134735, 93882, 64152, 42976, 28218, 18153, 11439,
    7059, 4264, 2520, 1457, 824, 50,
  ],
  lockDelayMs: 500,
  lockResets: 15,
  gravityPoints: 0,
  spinPoints: [400, 800, 1200, 1600],
  miniPoints: [100, 200, 400, 1600],
  perfectPoints: [800, 1200, 1800, 2000, 3200],
  comboPoints: 50,
  backToBackPercent: 50,
  handling: { repeatDelayMs: 167, repeatRateMs: 33, softDropRateMs: 33 },
  softDropWaits: false,
});

// Replays number the rule sets in this order, so a new one goes last.
export const RULES = { classic, simple, modern };

export type RulesName = keyof typeof RULES;

export const RULES_NAMES = Object.keys(RULES) as RulesName[];

/** The name of the built-in rule set that has the same values, given fields in the same order. */
export const builtInName = (rules: Rules): RulesName | undefined =>
  RULES_NAMES.find((name) => RULES[name] === rules) ??
  RULES_NAMES.find((name) => JSON.stringify(RULES[name]) === JSON.stringify(rules));
