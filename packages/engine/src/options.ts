import { CEILING, fits, FLOOR, toBoard, type Board } from './board.ts';
import { fail, list, mustBe, oneOf, optional, record, whole, type Check } from './check.ts';
import { dealGarbage } from './deal.ts';
import { MODE_NAMES, MODES } from './modes.ts';
import { parseBoard } from './notation.ts';
import { kindOf, PIECE_TYPES, shapeOf } from './pieces.ts';
import { builtInName, modern, RULES, RULES_NAMES, type Rules } from './rules.ts';
import type { GameOptions, Piece, ResolvedOptions, Setup } from './types.ts';

const flag = oneOf([true, false]);
const amount = whole(0, 100_000);

/** The rules that may not be just any flag, amount or table of amounts. */
const LIMITS: Partial<Record<keyof Rules, Check<unknown>>> = {
  randomizer: oneOf(['bag', 'uniform']),
  previews: whole(0, 6),
  turns: oneOf(['clockwise', 'all']),
  kicks: oneOf(['sideways', 'srs']),
  spawnY: whole(-4, 0),
  gravityUs: list(whole(1, 1e9), 1, 100),
  levelBy: oneOf(['lines', 'score']),
  levelEvery: whole(1, 1e9),
};

/** Checks that a value has the form of an example. The copy has the example's order of fields. */
function like(example: unknown): Check<unknown> {
  if (typeof example === 'boolean') return flag;
  if (typeof example === 'number') return amount;
  if (Array.isArray(example)) return list(amount, example.length, example.length);
  const fields = Object.entries(example as object);
  return record(
    Object.fromEntries(fields.map(([name, value]) => [name, LIMITS[name as keyof Rules] ?? like(value)])),
  );
}

function checkRules(rules: unknown = 'classic', name: string): Rules {
  if (rules !== Object(rules)) return RULES[oneOf(RULES_NAMES)(rules, name)];
  if (Object.values(RULES).includes(rules as Rules)) return rules as Rules;
  const custom = like(modern)(rules, name) as Rules;
  const builtIn = builtInName(custom);
  return builtIn ? RULES[builtIn] : custom;
}

// A field that holds its default is left out, so that equal positions give equal JSON.
const checkSetup = record<Setup>({
  board: optional((text, name) => {
    const rows = parseBoard(text as string);
    if (!rows.ok) fail(`${name}: ${rows.message}`);
    return rows.value.join('\n').replace(/^(\.{10}\n?)+/, '') || undefined;
  }),
  queue: optional((text, name) => {
    const letters = typeof text === 'string' ? text.replace(/[\s,]/g, '') : '?';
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

const checkOptions = record<ResolvedOptions>({
  rules: checkRules,
  mode: (mode = 'endless', name) => oneOf(MODE_NAMES)(mode, name),
  seed: (seed = 0, name) =>
    (typeof seed === 'string' ? seed.length <= 256 : Number.isFinite(seed))
      ? ((seed === 0 ? 0 : seed) as number | string) // −0 would not survive JSON.
      : mustBe(name, 'a number or at most 256 characters', seed),
  startLevel: (level = 1, name) => whole(1, 20)(level, name),
  gravity: (gravity = true, name) => flag(gravity, name),
  setup: optional((given, name) => {
    const setup = checkSetup(given, name);
    return Object.keys(setup).length ? setup : undefined;
  }),
});

export const startingBoard = ({ setup, seed, mode }: ResolvedOptions): Board =>
  toBoard(setup?.board?.split('\n') ?? dealGarbage(seed, MODES[mode].garbageRows ?? 0));

/** Checks options and fills in the defaults. The result shares nothing that the caller could change. */
export function resolveOptions(given: GameOptions = {}): ResolvedOptions {
  const options = checkOptions(given, 'options');
  const { active, board } = options.setup ?? {};
  if (MODES[options.mode].garbageRows && board && !board.includes('G')) {
    mustBe('options.setup.board', 'a board with G in this mode', board);
  }
  if (
    active &&
    !fits(startingBoard(options), shapeOf(kindOf(active.type), active.rotation), active.x, active.y)
  ) {
    mustBe('options.setup.active', 'on empty cells', active);
  }
  return options;
}
