import { dropDistance } from '@kostky/rules/internal';
import {
  reduce,
  solveInSteps,
  type Cell,
  type GameState,
  type Move,
  type PuzzleGoal,
} from '../../../engine.ts';
import { landingOf } from '../../../shared/game/stack.ts';
import { piecesToCome, type Position } from './position.ts';

/** Some seconds of searching. A site's puzzle may have more ways than anyone would wait for. */
const MAX_STEPS = 10_000;

export type AdviceResult = Move[][] | 'none' | 'tooHard';

/** One move, made `count` times. A soft drop with no count is held until the piece lands. */
export interface Step {
  move: Move;
  count?: number;
}

/** The place for the next piece, and the way there from where it was. */
export interface Advice {
  cells: Cell[];
  /** Without the hard drop, unless that is all. */
  steps: Step[];
}

/** Searches for a solution from `state`, with the puzzle's own pieces. */
export function* findWay(
  position: Position,
  state: GameState,
  goal: PuzzleGoal,
  halfTurn: boolean,
): Generator<void, AdviceResult> {
  const previews = Math.max(0, piecesToCome(position, state));
  const steps = solveInSteps(state, goal, { previews, pieces: position.pieces - state.pieces, halfTurn });
  for (let count = 0; count < MAX_STEPS; count++) {
    const step = steps.next();
    if (step.done) return step.value ?? 'none';
    yield;
  }
  return 'tooHard';
}

/** The pad has no half turn unless the player adds it, so a way without one is better advice. */
export function* findPlainWay(
  position: Position,
  state: GameState,
  goal: PuzzleGoal,
): Generator<void, AdviceResult> {
  const plain = yield* findWay(position, state, goal, false);
  return plain === 'none' ? yield* findWay(position, state, goal, true) : plain;
}

export function adviceFor(state: GameState, moves: Move[]): Advice {
  const steps: Step[] = [];
  let game = state;
  for (const move of moves.slice(0, -1)) {
    game = reduce(game, { type: move });
    const count = steps.at(-1)?.move === move ? steps.pop()!.count! + 1 : 1;
    steps.push(move === 'softDrop' && !dropDistance(game) ? { move } : { move, count });
  }
  return { cells: landingOf(game).cells, steps: steps.length ? steps : [{ move: 'hardDrop', count: 1 }] };
}
