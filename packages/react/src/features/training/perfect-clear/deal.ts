// A position is the middle of a real clear: three pieces from the bag stacked neatly, and the solver's first ones on them.
import {
  activePiece,
  createGame,
  formatBoard,
  heldPiece,
  nextPieces,
  reduce,
  solveInSteps,
  type GameState,
  type Move,
} from '../../../engine.ts';
import { columnHeights } from '../../../shared/game/stack.ts';
import { findWay } from '../trainer/advice.ts';
import { OPTIONS, readPuzzle, type Position, type PuzzleData } from '../trainer/position.ts';

const ROWS = 4;
/** The pieces that fill four rows. */
const ALL_PIECES = 10;
const MOST_PIECES = 7;
const GOAL = { type: 'perfectClear' } as const;
const TURNS: Move[][] = [[], ['rotateCw'], ['rotateCcw'], ['rotateCw', 'rotateCw']];
const TO_LEFT_WALL = Array<Move>(5).fill('left');

const after = (state: GameState, moves: Move[]): GameState =>
  moves.reduce((game, type) => reduce(game, { type }), state);

/** Each game that a plain drop of the piece leads to. */
function* drops(state: GameState): Generator<GameState> {
  for (const turns of TURNS) {
    for (
      let game = after(state, [...turns, ...TO_LEFT_WALL]), last;
      game !== last;
      game = after(game, ['right'])
    ) {
      last = game;
      yield after(game, ['hardDrop']);
    }
  }
}

/** Lower for a stack that keeps away from the column `gap`. A hole, a clear or a fifth row rules it out. */
function untidiness(state: GameState, gap: number): number {
  const heights = columnHeights(state);
  const cells = heights.reduce((sum, height) => sum + height);
  if (state.lines || cells !== 4 * state.pieces || Math.max(...heights) > ROWS) return Infinity;
  return heights.reduce(
    (sum, height, x) =>
      sum - height * Math.abs(x - gap) + 1.5 * Math.abs(height - (heights[x - 1] ?? height)),
    0,
  );
}

/** The first pieces of the bag, stacked neatly, if they can be. */
function opening(seed: string): GameState | undefined {
  let state = reduce(createGame({ ...OPTIONS, seed }), { type: 'start' });
  // The bag is the only source of randomness, so its last preview picks where the stack stays open.
  const gap = { I: 0, J: 1, L: 3, O: 4.5, S: 6, T: 8, Z: 9 }[nextPieces(state).at(-1)!];
  while (state.pieces < ALL_PIECES - MOST_PIECES) {
    const options = [...drops(state)].map((game) => ({ game, score: untidiness(game, gap) }));
    const best = options.reduce((one, other) => (other.score < one.score ? other : one));
    if (best.score === Infinity) return undefined;
    state = best.game;
  }
  return state;
}

/** The pieces that the player gets: one to spare, as far as the hold and five previews can show them. */
function handOf(state: GameState, pieces: number): Pick<PuzzleData, 'queue' | 'hold'> {
  const game = pieces > 5 && !heldPiece(state) ? after(state, ['hold']) : state;
  const hold = heldPiece(game) ?? undefined;
  const queue = [activePiece(game)!.type, ...nextPieces(game)].slice(0, hold ? pieces : pieces + 1);
  return { queue: queue.join(''), hold };
}

/** A position that `pieces` more clear, also without the half turn. The same seed deals the same one. */
export function* deal(pieces: number, seed: string): Generator<void, Position> {
  for (let attempt = 0; ; attempt++) {
    yield;
    const start = opening(`${attempt}:${seed}`);
    const whole =
      start &&
      (yield* solveInSteps(start, { ...GOAL, rows: ROWS }, { previews: MOST_PIECES, halfTurn: false }));
    if (whole?.length !== MOST_PIECES) continue;
    const state = after(start!, whole.slice(0, -pieces).flat());
    const position = readPuzzle({ board: formatBoard(state), ...handOf(state, pieces), goal: GOAL });
    // The whole clear may have needed a piece that is not in this hand.
    const way = yield* findWay(position, reduce(position.game, { type: 'start' }), GOAL, false);
    if (Array.isArray(way) && way.length === pieces) return position;
  }
}
