import { amount, between, flag, list, mendable, oneOf, record, type Check } from './check.ts';
import { builtInName, RULES, RULES_NAMES, type Handling, type Rules } from './rules.ts';

const MOST = 100_000;
const points = amount(0, MOST);
const interval = between(0, MOST);

/** One of two names. Any other is mended to `usual`. */
const choice = <const T>(names: readonly T[], usual: T): Check<T> => mendable(oneOf(names), () => usual);

/** A list of numbers. One that is too long is mended by cutting it. */
const table = (item: Check<number>, least: number, most = least): Check<number[]> =>
  mendable(list(item, least, most), (value) =>
    Array.isArray(value) && value.length > most ? value.slice(0, most) : value,
  );

// Replays spell out custom rules in this order, and the built-in sets have it too.
const checkCustomRules = record<Rules>({
  randomizer: choice(['bag', 'uniform'], 'uniform'),
  previews: amount(0, 6),
  ghost: flag,
  hold: flag,
  turns: choice(['clockwise', 'all'], 'clockwise'),
  kicks: choice(['sideways', 'srs'], 'sideways'),
  spawnY: amount(-4, 0),
  spawnDrop: flag,
  hiddenRows: flag,
  gravityUs: table(amount(1, 1e9), 1, 100),
  lockDelayMs: amount(0, MOST),
  lockResets: amount(0, MOST),
  levelBy: choice(['lines', 'score'], 'lines'),
  levelEvery: amount(1, 1e9),
  gravityPoints: points,
  softDropPoints: points,
  hardDropPoints: points,
  clearPoints: table(points, 4),
  spinPoints: table(points, 4),
  miniPoints: table(points, 4),
  perfectPoints: table(points, 5),
  comboPoints: points,
  backToBackPercent: amount(0, MOST),
  timesLevel: flag,
  handling: record<Handling>({ repeatDelayMs: interval, repeatRateMs: interval, softDropRateMs: interval }),
  softDropWaits: flag,
});

/** Takes a name or a rule set. Rules that equal a built-in set become that very set. */
export const checkRules: Check<Rules> = (value, name, onFault) => {
  if (value !== Object(value)) return RULES[oneOf(RULES_NAMES)(value, name)];
  if (Object.values(RULES).includes(value as Rules)) return value as Rules;
  const rules = checkCustomRules(value, name, onFault);
  const builtIn = builtInName(rules);
  return builtIn ? RULES[builtIn] : rules;
};
