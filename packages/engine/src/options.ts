import { CEILING, fits, FLOOR, toBoard, type Board } from './board.ts';
import { checkFields, fail, list, mustBe, oneOf, optional, record, whole, type Check } from './check.ts';
import { dealGarbage } from './deal.ts';
import { MODE_NAMES, MODES } from './modes.ts';
import { parseBoard } from './notation.ts';
import { kindOf, PIECE_TYPES, shapeOf } from './pieces.ts';
import { builtInName, RULES, RULES_NAMES, type Handling, type Rules } from './rules.ts';
import type { GameOptions, Piece, ResolvedOptions, Setup } from './types.ts';

const flag = oneOf([true, false]);
const amount = whole(0, 100_000);
const table = (length: number): Check<number[]> =>
  list(amount, `0 or ${length}`, (given) => !given || given === length);

// In the order of the fields of `classic`, which `builtInName` relies on.
const checkCustomRules = record<Rules>({
  randomizer: oneOf(['bag', 'uniform']),
  previews: whole(0, 6),
  ghost: flag,
  hold: flag,
  turns: oneOf(['clockwise', 'all']),
  kicks: oneOf(['sideways', 'srs']),
  spawnY: whole(-4, 0),
  spawnDrop: flag,
  hiddenRows: flag,
  gravityUs: list(whole(1, 1e9), '1 to 100', (length) => length > 0 && length <= 100),
  lockDelayMs: amount,
  lockResets: amount,
  levelBy: oneOf(['lines', 'score']),
  levelEvery: whole(1, 1e9),
  gravityPoints: amount,
  softDropPoints: amount,
  hardDropPoints: amount,
  clearPoints: list(amount, '4', (length) => length === 4),
  spinPoints: table(4),
  miniPoints: table(4),
  perfectPoints: table(5),
  comboPoints: amount,
  backToBackPercent: amount,
  timesLevel: flag,
  handling: record<Handling>({ repeatDelayMs: amount, repeatRateMs: amount, softDropRateMs: amount }),
  softDropWaits: flag,
});

const BUILT_IN_RULES = Object.values(RULES);
const checkRulesName = oneOf(RULES_NAMES);

function checkRules(rules: unknown): Rules {
  if (!rules || typeof rules !== 'object') return RULES[checkRulesName(rules, 'rules')];
  if (BUILT_IN_RULES.includes(rules as Rules)) return rules as Rules;
  const custom = checkCustomRules(rules, 'rules');
  const name = builtInName(custom);
  return name ? RULES[name] : custom;
}

// A field that holds its default is left out, so that equal positions give equal JSON.
const checkSetup = record<Setup>({
  board: optional((text, name) => {
    const rows = parseBoard(text as string);
    if (!rows.ok) fail(`${name}: ${rows.message}`);
    return rows.value.join('\n').replace(/^(\.{10}\n?)+/, '') || undefined;
  }),
  queue: optional((text, name) => {
    const letters = typeof text === 'string' && text.length <= 10_000 ? text.replace(/[\s,]/g, '') : '?';
    if (!/^[IJLOSTZ]{0,1000}$/i.test(letters)) mustBe(name, 'at most 1000 of the letters IJLOSTZ', text);
    return letters.toUpperCase() || undefined;
  }),
  active: optional(
    record<Piece>({
      type: oneOf(PIECE_TYPES),
      rotation: oneOf([0, 1, 2, 3]),
      x: whole(-2, 8),
      y: whole(CEILING, FLOOR),
    }),
  ),
  lines: optional((lines, name) => amount(lines, name) || undefined),
});

const checkSeed = (seed: unknown): number | string =>
  (typeof seed === 'string' ? seed.length <= 256 : Number.isFinite(seed))
    ? ((seed === 0 ? 0 : seed) as number | string) // −0 would not survive JSON.
    : mustBe('seed', 'a finite number or at most 256 characters', seed);

const checkMode = oneOf(MODE_NAMES);
const checkLevel = whole(1, 20);
const OPTION_NAMES = ['rules', 'mode', 'seed', 'startLevel', 'gravity', 'setup'];

export const startingBoard = ({ setup, seed, mode }: ResolvedOptions): Board =>
  toBoard(setup?.board?.split('\n') ?? dealGarbage(seed, MODES[mode].garbageRows ?? 0));

/** Checks options and fills in the defaults. The result shares nothing that the caller could change. */
export function resolveOptions(options: GameOptions = {}): ResolvedOptions {
  checkFields(options, 'options', OPTION_NAMES);
  const { rules = 'classic', mode = 'endless', seed = 0, startLevel = 1, gravity = true } = options;
  const plain: ResolvedOptions = {
    rules: checkRules(rules),
    mode: checkMode(mode, 'mode'),
    seed: checkSeed(seed),
    startLevel: checkLevel(startLevel, 'startLevel'),
    gravity: flag(gravity, 'gravity'),
  };
  if (options.setup === undefined) return plain;

  const setup = checkSetup(options.setup, 'setup');
  const { active, board } = setup;
  if (board && MODES[mode].garbageRows && !board.includes('G'))
    fail(`setup.board needs garbage (G) in ${mode}.`);
  const prepared = { ...plain, setup };
  if (
    active &&
    !fits(startingBoard(prepared), shapeOf(kindOf(active.type), active.rotation), active.x, active.y)
  ) {
    fail('setup.active must be inside the walls and clear of locked cells.');
  }
  return Object.keys(setup).length ? prepared : plain;
}
