// Judges one turn.
import { incomingRows, reduce, type Move, type Piece } from '@kostky/rules';
import { movesAlong } from '../search.ts';
import { areNeighbours, decisionOf, type Choice, type Option } from './choices.ts';
import { landingOf, type Landing } from './landing.ts';
import { compareOptions } from './loss.ts';
import { findReason, type Reason } from './reason.ts';
import type { Turn } from './turns.ts';
import { costOf, COSTS, MOST_LOSS, outlookOf, verdictOf, type Verdict } from './verdict.ts';

export interface Placing {
  readonly piece: Piece;
  /** Whether it is the piece that hold brings out. */
  readonly holds: boolean;
  /** How many rows it clears. */
  readonly rows: number;
  /** How many cells it buries. */
  readonly buried: number;
}

/** Why a piece is an inaccuracy or worse. */
export interface Advice {
  readonly reason: Reason;
  /** The better place is the same pose, one column to the side. */
  readonly isSlip: boolean;
  readonly own: Placing;
  /** Its moves begin where the piece appeared. */
  readonly better: Placing & { readonly moves: Move[] };
}

export interface Judgement {
  readonly verdict: Verdict;
  /** In points of the search's rating. */
  readonly loss: number;
  /** What there was to lose, from 0 to 1. */
  readonly outlook: number;
  /** How much of that was lost. */
  readonly cost: number;
  readonly advice?: Advice;
}

/** The greatest loss that a reason can explain. With none, the piece counts as good. */
function limitFor(reason: Reason | undefined, { slot, slotBefore, buried }: Landing): number {
  if (!reason) return MOST_LOSS.good;
  // The next pieces often mend an uneven surface.
  if (reason.kind === 'uneven') return MOST_LOSS.inaccuracy;
  if (!reason.kind.startsWith('missed')) return Infinity;
  // A missed chance harms nothing, least of all for a player who was setting up a T-spin.
  return slot >= 2 && slot > slotBefore && !buried ? MOST_LOSS.inaccuracy : MOST_LOSS.mistake;
}

function judged(loss: number, outlook: number): Judgement {
  const cost = costOf(loss, outlook);
  return { verdict: verdictOf(loss, cost), loss, outlook, cost };
}

const placingOf = ({ choice: { piece, holds }, rows, buried }: Landing): Placing => ({
  piece,
  holds,
  rows,
  buried,
});

/** It pauses after each small step. */
export function* judgeTurn(turn: Turn): Generator<unknown, Judgement> {
  const { game, own, options } = decisionOf(turn);
  const ownLanding = landingOf(game, own);
  const outlookAfter = (choice: Choice): number =>
    outlookOf(landingOf(game, choice).after, incomingRows(game));
  if (turn.end.outcome === 'goal') return judged(0, outlookAfter(own));
  yield;

  const { queue, shortfallOf } = yield* compareOptions(game, options);
  const { loss, better } = yield* shortfallOf(own);
  const outlook = outlookAfter(better ?? own);
  if (!better || costOf(loss, outlook) < COSTS.inaccuracy) return judged(loss, outlook);

  function adviceFor(option: Option): Advice | undefined {
    const landing = landingOf(game, option);
    const moves = movesAlong(option);
    const survives = moves.reduce((state, type) => reduce(state, { type }), turn.start).outcome !== 'topOut';
    const toppedOut = turn.end.outcome === 'topOut';
    const reason = survives && findReason({ game, own: ownLanding, better: landing, queue, toppedOut });
    if (!reason) return undefined;
    const isSlip = areNeighbours(own, option);
    return { reason, isSlip, own: placingOf(ownLanding), better: { ...placingOf(landing), moves } };
  }

  /** The player most likely meant a good place that is one column away. */
  function* findSlip(): Generator<unknown, Advice | undefined> {
    for (const option of options.filter((it) => !it.route.descends && areNeighbours(own, it))) {
      const isGood = costOf((yield* shortfallOf(option)).loss, outlook) < COSTS.inaccuracy / 2;
      const advice = isGood && adviceFor(option);
      if (advice) return advice;
    }
    return undefined;
  }

  const advice = (yield* findSlip()) ?? adviceFor(better);
  const capped = judged(Math.min(loss, limitFor(advice?.reason, ownLanding)), outlook);
  // However poor the outlook was, a player would not call the end of the game an inaccuracy.
  if (advice?.reason.kind === 'topOut' && capped.cost < COSTS.mistake) {
    return { ...capped, verdict: 'mistake', cost: COSTS.mistake, advice };
  }
  return capped.cost < COSTS.inaccuracy ? capped : { ...capped, advice };
}
