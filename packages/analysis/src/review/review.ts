import type { GameState, Move, Result } from '@kostky/rules';
import { judgeTurn, type Judgement } from './judge.ts';
import { readTurns, type Turn } from './turns.ts';
import { accuracyOf, type Verdict } from './verdict.ts';

/** What `reviewGame` says of one piece. */
export interface ReviewedPiece {
  verdict: Verdict;
  /** The game's time at its lock. */
  atMs: number;
  /** For an inaccuracy or worse: the moves to a better place, from where the piece appeared. */
  better?: Move[];
}

/** What `reviewGame` gives. */
export interface GameReview {
  /** From 0 to 100. */
  accuracy: number;
  /** One for each lock, in order. */
  pieces: ReviewedPiece[];
  /** How many pieces at the start were left out, since only the last 2,000 are reviewed. */
  skipped: number;
}

export interface JudgedTurn extends Turn, Judgement {}

/** A review with all that a page shows. */
export interface FullReview {
  readonly accuracy: number;
  readonly turns: readonly JudgedTurn[];
  readonly end: GameState;
}

/** Reviews a game in small steps, and gives after each how much is done, from 0 to 1. */
export function* reviewInSteps(replay: string): Generator<number, Result<FullReview>> {
  let done = 0;
  function* reporting<Value>(steps: Generator<unknown, Value>): Generator<number, Value> {
    for (let step = steps.next(); ; step = steps.next()) {
      if (step.done) return step.value;
      yield done;
    }
  }

  const read = yield* reporting(readTurns(replay));
  if (!read.ok) return read;
  const turns: JudgedTurn[] = [];
  for (const turn of read.value.turns) {
    turns.push({ ...turn, ...(yield* reporting(judgeTurn(turn))) });
    done = turns.length / read.value.turns.length;
  }
  return { ok: true, value: { accuracy: accuracyOf(turns), turns, end: read.value.end } };
}

/**
 * Judges each piece of a replay by what the player could see. One replay always gives one review. For a match, pass
 * one of the `replays` of a round from `verifyMatch`. Never throws. It refuses for the reasons of `verifyReplay`.
 */
export function reviewGame(replay: string): Result<GameReview> {
  const steps = reviewInSteps(replay);
  let step = steps.next();
  while (!step.done) step = steps.next();
  if (!step.value.ok) return step.value;
  const { accuracy, turns, end } = step.value.value;
  const pieces = turns.map(({ verdict, end: { elapsedMs }, advice }) => ({
    verdict,
    atMs: elapsedMs,
    ...(advice && { better: advice.better.moves }),
  }));
  return { ok: true, value: { accuracy, pieces, skipped: end.pieces - turns.length } };
}
