// For the other packages of this repository. Nothing here is public API.
export { judgeTurn, type Advice, type Judgement, type Placing } from './review/judge.ts';
export type { Reason, ReasonKind } from './review/reason.ts';
export { reviewInSteps, type FullReview, type JudgedTurn } from './review/review.ts';
export { createTurnReader, type Turn } from './review/turns.ts';
export type { Verdict } from './review/verdict.ts';
