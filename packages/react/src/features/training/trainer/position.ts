import {
  createGame,
  formatBoard,
  gameOptions,
  heldPiece,
  modern,
  parseBoard,
  solveInSteps,
  type GameState,
  type PieceType,
  type PuzzleGoal,
} from '../../../engine.ts';
import { rowsOf } from '../parts/cells.ts';

/** A position, the pieces for it and a goal. */
export interface PuzzleData {
  /** Locked cells in board notation, aligned to the floor. @default an empty board */
  board?: string;
  /** All the pieces that the player gets, such as `'TIO'`: from 1 to 50. */
  queue: string;
  /** One more piece, which is in the hold at the start. */
  hold?: PieceType;
  goal: PuzzleGoal;
  /** Its title. */
  name?: string;
}

export interface ShippedPuzzle extends PuzzleData {
  id: string;
}

/** A puzzle that has been checked. A shape in its goal has all 20 rows, and only the cells that are still empty. */
export interface Position {
  readonly game: GameState;
  readonly goal: PuzzleGoal;
  /** How many pieces it has, the held one included. */
  readonly pieces: number;
}

/** With no limit on a resting piece's moves, only a hard drop locks it. */
export const OPTIONS = { rules: { ...modern, lockResets: 0 }, gravity: false, seed: 0 };
const MAX_PIECES = 50;
const FIELDS = ['board', 'queue', 'hold', 'goal', 'name', 'id'];

function missingCells(shape: string, game: GameState): string {
  const board = formatBoard(game);
  const rows = parseBoard(shape);
  return rowsOf(rows.ok ? rows.value.join('\n') : '')
    .join('\n')
    .replace(/\w/g, (letter, index: number) => (board[index] === '.' ? letter : '.'));
}

function checkShape(shape: string, pieces: string): void {
  const cells = shape.match(/\w/g) ?? [];
  if (!cells.length || cells.length % 4 || cells.length > 4 * pieces.length) {
    throw new Error(
      `goal.shape must add a multiple of 4 cells to the board, from 4 to the ${4 * pieces.length} that its pieces have, not ${cells.length}.`,
    );
  }
  for (const type of new Set(cells)) {
    const count = (letters: Iterable<string>): number =>
      [...letters].filter((letter) => letter === type).length;
    if (type !== 'G' && count(cells) > 4 * count(pieces)) {
      throw new Error(
        `queue has too few of ${type} for the ${count(cells)} cells of that letter in goal.shape.`,
      );
    }
  }
}

function read(data: PuzzleData): Position {
  const { board, hold, name } = data;
  const unknown = Object.keys(data).find((field) => !FIELDS.includes(field));
  if (unknown)
    throw new Error(`${unknown} is not one of its fields, which are board, queue, hold, goal and name.`);
  if (name !== undefined && typeof name !== 'string') throw new Error('name must be text.');
  const { queue = '' } = gameOptions(createGame({ setup: { queue: data.queue } })).setup ?? {};
  if (!queue || queue.length > MAX_PIECES) {
    throw new Error(
      `queue must be 1 to ${MAX_PIECES} of IJLOSTZ, such as "TIO", not ${queue.length} pieces.`,
    );
  }
  // The game deals more pieces after the queue. The last piece comes twice, so that holding it gains nothing.
  const game = createGame({ ...OPTIONS, setup: { board, hold, queue: queue + queue.at(-1) } });
  const pieces = queue + (heldPiece(game) ?? '');
  let { goal } = data;
  solveInSteps(game, goal);
  if (goal.type === 'spin' && !pieces.includes('T')) throw new Error('queue must have a T for a T-spin.');
  if (goal.type === 'shape') {
    goal = { type: 'shape', shape: missingCells(goal.shape, game) };
    checkShape(goal.shape, pieces);
  }
  return { game, goal, pieces: pieces.length };
}

/** @throws If the puzzle is bad. The error names the field and says what is allowed. */
export function readPuzzle(data: PuzzleData): Position {
  if (typeof data !== 'object' || !data || Array.isArray(data)) {
    throw new Error(
      "kostky: <Puzzle puzzle> must be an object, such as { queue: 'I', goal: { type: 'lines', lines: 1 } }.",
    );
  }
  try {
    return read(data);
  } catch (error) {
    const problem = (error as Error).message.replace(/^kostky: (options\.setup\.)?/, '');
    throw new Error(`kostky: in <Puzzle puzzle>, ${problem}`, { cause: error });
  }
}

/** How many of the puzzle's pieces are still in the queue. At −1 the last is in play, and the hold has none of them. */
export function piecesToCome({ pieces }: Position, state: GameState): number {
  return pieces - state.pieces - Number(state.status !== 'ready') - Number(!!heldPiece(state));
}
