import type { Advice, ReasonKind } from '@kostky/analysis/internal';
import { pieceCells } from '@kostky/rules/internal';
import type { Piece } from '../../../engine.ts';
import type { CoachWords } from './use-words.ts';

/** What the better place does instead. */
const FIXES = {
  topOut: 'survives',
  closedWell: 'well',
  buried: 'clean',
  missedSpin: 'clears',
  spoiledSlot: 'slot',
  missedClear: 'takes',
  overHole: 'open',
  noPlace: 'fits',
  filledWell: 'well',
  deepGap: 'noGap',
  missedSlot: 'slot',
  high: 'low',
  uneven: 'flat',
} as const satisfies Record<ReasonKind, string>;

const leftOf = (piece: Piece): number => Math.min(...pieceCells(piece).map(({ x }) => x));

/** What is wrong with the player's place, in one sentence. */
export const describeFault = ({ reason: { kind, count = 0, piece } }: Advice, { t }: CoachWords): string =>
  t(`review.why.${kind}`, { count, piece: piece ?? '' });

/** How to get to the better place, and what it gains. */
export function describeFix({ reason, isSlip, own, better }: Advice, { t }: CoachWords): string {
  const buriesToo = reason.kind === 'buried' && better.buried > 0;
  const usesWell = reason.kind === 'closedWell' && better.rows > 0;
  const fix = buriesToo ? 'fewer' : usesWell ? 'clears' : FIXES[reason.kind];
  const sentences = [
    isSlip && t(leftOf(better.piece) < leftOf(own.piece) ? 'review.fix.left' : 'review.fix.right'),
    better.holds !== own.holds &&
      t(better.holds ? 'review.fix.hold' : 'review.fix.noHold', { piece: better.piece.type }),
    t(`review.fix.${fix}`, { count: better.rows, piece: reason.piece ?? '' }),
  ];
  return sentences.filter(Boolean).join(' ');
}

export function describePlace(move: string, piece: Piece, { t }: CoachWords): string {
  const cells = pieceCells(piece);
  const to = Math.max(...cells.map(({ x }) => x)) + 1;
  return t('review.place', {
    move,
    type: piece.type,
    from: leftOf(piece) + 1,
    to,
    row: 20 - cells.at(-1)!.y,
  });
}
