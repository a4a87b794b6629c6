import { CEILING, fits, FLOOR } from './board.ts';
import { startingBoard } from './build.ts';
import { fail, list, mustBe, oneOf, optional, record, whole, type Check } from './check.ts';
import { MODES } from './modes.ts';
import { parseBoard } from './notation.ts';
import { readOptions } from './options.ts';
import { kindOf, PIECE_TYPES, shapeOf } from './pieces.ts';
import { modern, RULES, type Rules } from './rules.ts';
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

/** For the fields that `readOptions` checks. */
const later = (value: unknown): never => value as never;

/** Unlike `readOptions`, it names the line at fault. */
const checkBoard: Check<string> = (board, name) => {
  const rows = parseBoard(board as string);
  return rows.ok ? (board as string) : fail(`${name}: ${rows.message}`);
};

const checkOptions = record<GameOptions>({
  rules: (rules, name) =>
    later(
      rules === Object(rules) && !Object.values(RULES).includes(rules as Rules)
        ? like(modern)(rules, name)
        : rules,
    ),
  mode: later,
  seed: later,
  startLevel: later,
  gravity: optional(flag),
  setup: optional(
    record<Setup>({
      board: optional(checkBoard),
      queue: later,
      active: optional(
        record<Piece>({
          type: oneOf(PIECE_TYPES),
          rotation: oneOf([0, 1, 2, 3]),
          x: whole(-2, 8),
          y: whole(CEILING, FLOOR),
        }),
      ),
      lines: optional(amount),
    }),
  ),
});

/** Checks options and fills in the defaults. The result shares nothing that the caller could change. */
export function resolveOptions(given: GameOptions = {}): ResolvedOptions {
  const options = readOptions(checkOptions(given, 'options'));
  const { active, board } = options.setup ?? {};
  if (MODES[options.mode].garbageRows && board && !board.includes('G')) {
    mustBe('options.setup.board', 'a board with G in dig', board);
  }
  if (
    active &&
    !fits(startingBoard(options), shapeOf(kindOf(active.type), active.rotation), active.x, active.y)
  ) {
    mustBe('options.setup.active', 'on empty cells', active);
  }
  return options;
}
