import type { Advice, ReasonKind } from '@kostky/analysis/internal';

export const FAULTS = ['holes', 'slips', 'well', 'digging', 'surface', 'height', 'clears', 'spins'] as const;

/** A kind of mistake, as a player would work on it. */
export type Fault = (typeof FAULTS)[number];

const BY_REASON: Record<ReasonKind, Fault> = {
  buried: 'holes',
  closedWell: 'well',
  filledWell: 'well',
  overHole: 'digging',
  noPlace: 'surface',
  deepGap: 'surface',
  uneven: 'surface',
  high: 'height',
  topOut: 'height',
  missedClear: 'clears',
  missedSpin: 'spins',
  missedSlot: 'spins',
  spoiledSlot: 'spins',
};

export const faultOf = ({ isSlip, reason }: Advice): Fault => (isSlip ? 'slips' : BY_REASON[reason.kind]);
