import { parseBoard, reduce, type GameState, type Move } from '@kostky/rules';
import {
  fail,
  flag,
  HEIGHT,
  oneOf,
  optional,
  record,
  refuseFault,
  whole,
  type Check,
  type Game,
} from '@kostky/rules/internal';
import { toColumns } from '../columns.ts';
import { linesTask, spinTask } from './clears.ts';
import { emptyBoardTasks } from './empty-board.ts';
import { searchTask } from './search.ts';
import { shapeTasks } from './shape.ts';
import type { Task } from './task.ts';

/** What a puzzle asks for, counted from the position in hand. */
export type PuzzleGoal =
  /** Clear this many rows, in one go or in several. */
  | { type: 'lines'; lines: number }
  /** Make a T-spin that clears at least this many rows, from 0 to 3. With `mini`, a mini one is enough. */
  | { type: 'spin'; lines: number; mini?: boolean }
  /** Empty the board by clearing at most `rows` rows, 20 by default. */
  | { type: 'perfectClear'; rows?: number }
  /** Cover these cells and no others, each with the piece of its letter, or with any for `G`. It is board notation. */
  | { type: 'shape'; shape: string };

/** What `findPerfectClear` takes. */
export interface PerfectClearOptions {
  /** The most rows that it may clear, from 1 to 20. @default 4 */
  rows?: number;
  /** Whether it may use the half turn, where the rules have one. @default true */
  halfTurn?: boolean;
}

/** What `solveInSteps` takes. */
export interface SolveOptions extends Pick<PerfectClearOptions, 'halfTurn'> {
  /** How many of the coming pieces it may use, from 0 to 50. @default as many as the rules show */
  previews?: number;
  /** The most pieces that it may place, from 1. @default all that it may use */
  pieces?: number;
}

const MAX_PREVIEWS = 50;
const checkRows = optional(whole(1, HEIGHT));
const checkType = oneOf(['lines', 'spin', 'perfectClear', 'shape'] as const);

function checkShape(shape: unknown, name: string): string {
  const rows = parseBoard(shape as string);
  if (!rows.ok) fail(`${name}: ${rows.message}`);
  return rows.value.join('\n');
}

const GOAL_CHECKS: Record<PuzzleGoal['type'], Check<unknown>> = {
  lines: record({ type: checkType, lines: whole(1, 40) }),
  spin: record({ type: checkType, lines: whole(0, 3), mini: optional(flag) }),
  perfectClear: record({ type: checkType, rows: checkRows }),
  shape: record({ type: checkType, shape: checkShape }),
};
const checkClearOptions = record<PerfectClearOptions>({ rows: checkRows, halfTurn: optional(flag) });
const checkSolveOptions = record<SolveOptions>({
  previews: optional(whole(0, MAX_PREVIEWS)),
  pieces: optional(whole(1, MAX_PREVIEWS + 2)),
  halfTurn: optional(flag),
});

/** The tasks of fewer pieces come first, so that a solution has none to spare. */
function tasksFor(game: Game, goal: PuzzleGoal, previews: number): Iterable<Task> {
  const columns = toColumns(game.position.board);
  if (goal.type === 'perfectClear') return emptyBoardTasks(columns, goal.rows ?? HEIGHT);
  if (goal.type === 'shape') return shapeTasks(columns, goal.shape.split('\n').filter(Boolean));
  return Array.from({ length: previews + 2 }, (_, fewer) =>
    goal.type === 'lines' ? linesTask(goal.lines, fewer + 1) : spinTask(goal.lines, goal.mini, fewer + 1),
  );
}

function* solve(game: Game, goal: PuzzleGoal, options: SolveOptions): Generator<void, Move[][] | null> {
  if (game.status !== 'playing') return null;
  const { previews = game.position.options.rules.previews, pieces = Infinity, halfTurn = true } = options;
  for (const task of tasksFor(game, goal, previews)) {
    if (task.pieces > pieces) break;
    const solution = yield* searchTask(game, task, previews, halfTurn);
    if (solution) return solution;
  }
  return null;
}

/**
 * Searches for a way to a goal with the piece in play, the held one and those that the previews show. Each `next()`
 * does a short step. The last gives the moves for each piece, or `null` if there is no way or no piece in play.
 * @throws At once, if the goal or an option is bad.
 */
export function solveInSteps(
  state: GameState,
  goal: PuzzleGoal,
  options: SolveOptions = {},
): Generator<void, Move[][] | null> {
  const check = GOAL_CHECKS[checkType(goal?.type, 'goal.type')];
  return solve(
    reduce(state, { type: 'resume' }) as Game,
    check(goal, 'goal', refuseFault) as PuzzleGoal,
    checkSolveOptions(options, 'options', refuseFault),
  );
}

/**
 * The moves for each piece that empty the board, if no time passes between them, or `null` if there are none. It uses
 * the piece in play, the held one and those that the previews show. On a page, prefer `solveInSteps`.
 * @throws If an option is bad.
 */
export function findPerfectClear(state: GameState, options: PerfectClearOptions = {}): Move[][] | null {
  const { rows = 4, halfTurn } = checkClearOptions(options, 'options', refuseFault);
  const steps = solveInSteps(state, { type: 'perfectClear', rows }, { halfTurn });
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
