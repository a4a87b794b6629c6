import type { PuzzleGoal } from '../../../engine.ts';
import type { Advice } from './advice.ts';
import type { Position } from './position.ts';

type Failure = 'misplaced' | 'outOfPieces' | 'topOut' | 'outOfReach';
/** A solution is `showing`, and then has been `shown`. */
export type Phase = 'ready' | 'playing' | 'solved' | 'showing' | 'shown' | Failure;

export interface TrainerState {
  position: Position | null;
  phase: Phase;
  /** What is left of the goal. */
  goal: PuzzleGoal | null;
  hint: Advice | 'none' | 'tooHard' | 'thinking' | null;
  /** A hint or the solution was shown for this position. */
  assisted: boolean;
  /** The player has not yet failed it, taken a piece back or begun again. */
  firstTry: boolean;
}

export const UNOPENED: TrainerState = {
  position: null,
  phase: 'ready',
  goal: null,
  hint: null,
  assisted: false,
  firstTry: true,
};

export const isFailure = (phase: Phase): phase is Failure =>
  phase === 'misplaced' || phase === 'outOfPieces' || phase === 'topOut' || phase === 'outOfReach';

export const canTakeBack = (phase: Phase): boolean => phase === 'playing' || isFailure(phase);
