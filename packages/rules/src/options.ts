// Checks a game's options. Whatever has its default is left out of `goal` and `setup`, so that equal games have equal JSON.
import { CEILING, fits, FLOOR } from './board.ts';
import { startingBoard } from './build.ts';
import { checkRules } from './check-rules.ts';
import {
  amount,
  fail,
  flag,
  mendable,
  mustBe,
  oneOf,
  optional,
  record,
  refuseFault,
  whole,
  withDefault,
  withoutMinusZero,
  type Check,
  type OnFault,
} from './check.ts';
import { MODE_NAMES, MODES, type Goal } from './modes.ts';
import { cleanCells, parseBoard } from './notation.ts';
import { kindOf, PIECE_TYPES, shapeOf } from './pieces.ts';
import type { GameOptions, Piece, ResolvedOptions, Setup } from './types.ts';

export function checkSeed(seed: unknown, name: string): number | string {
  if (typeof seed === 'string' && seed.length <= 256) return seed;
  if (typeof seed === 'number' && Number.isFinite(seed)) return withoutMinusZero(seed);
  return mustBe(name, 'a number or at most 256 characters', seed);
}

/** A part that may be absent. It is left out if it says nothing; `null` and `false` are mended to that. */
const part = <T>(check: Check<T>): Check<T | undefined> =>
  mendable(
    optional((value, name, onFault) => {
      const clean = check(value, name, onFault);
      const saysNothing = !clean || (typeof clean === 'object' && Object.keys(clean).length === 0);
      return saysNothing ? undefined : clean;
    }),
    (value) => value || undefined,
  );

function checkBoard(board: unknown, name: string): string {
  const rows = parseBoard(board as string);
  if (!rows.ok) fail(`${name}: ${rows.message}`);
  return rows.value.join('\n').replace(/^(\.{10}\n?)+/, '');
}

/** Mends a board whose cells are all there, but not ten to a line. */
function breakIntoRows(board: unknown): unknown {
  const cells = typeof board === 'string' ? cleanCells(board) : '';
  return /^([.IJLOSTZG]{10}){1,20}$/.test(cells) ? cells.replace(/.{10}/g, '$&\n') : board;
}

function checkQueue(queue: unknown, name: string): string {
  const letters = typeof queue === 'string' ? queue.replace(/[\s,]/g, '') : undefined;
  return letters !== undefined && /^[IJLOSTZ]{0,1000}$/i.test(letters)
    ? letters.toUpperCase()
    : mustBe(name, 'at most 1000 of IJLOSTZ', queue);
}

const checkSetup = record<Setup>({
  board: part(mendable(checkBoard, breakIntoRows)),
  queue: part(checkQueue),
  active: part(
    record<Piece>({
      type: oneOf(PIECE_TYPES),
      rotation: oneOf([0, 1, 2, 3]),
      x: whole(-2, 8),
      y: whole(CEILING, FLOOR),
    }),
  ),
  lines: part(amount(0, 100_000)),
  hold: part(oneOf(PIECE_TYPES)),
});

const target = optional(whole(1, 1e12));

const checkOptions = record<ResolvedOptions>({
  rules: withDefault('classic', checkRules),
  mode: withDefault('endless', oneOf(MODE_NAMES)),
  seed: withDefault(0, checkSeed),
  startLevel: withDefault(1, whole(1, 20)),
  gravity: withDefault(true, flag),
  setup: part(checkSetup),
  goal: part(record<Goal>({ lines: target, score: target, pieces: target, ms: target })),
  versus: part(flag),
});

/** Checks options and fills in the defaults. The result shares nothing that the caller could change. */
export function resolveOptions(given: GameOptions = {}, onFault: OnFault = refuseFault): ResolvedOptions {
  const options = checkOptions(given, 'options', onFault);
  const { active, board } = options.setup ?? {};
  if (options.versus && options.mode !== 'endless') mustBe('options.mode', 'endless in versus', options.mode);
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
