// Where a screen offers the review of a game. It stays empty without `<Review>`, so no screen downloads the review.
import type { ComponentType, ReactElement } from 'react';
import { useStore } from 'zustand';
import type { Player } from '../../engine.ts';
import { storePerGame } from './per-game.ts';

export interface ReviewOffer {
  /** A replay, the record of a match, or the replays of two players. */
  replay: string | readonly [string, string];
  /** The side of a match to show first. */
  player?: Player;
  /** Both players' names, in the record's order. */
  names?: readonly [string, string];
  /** The reader played it, so its mistakes are kept for the drill. */
  isOwn?: boolean;
  /** The button shows only its icon, and this is added to its name. */
  iconFor?: string;
}

export const useReviewSlot = /* @__PURE__ */ storePerGame(
  () => ({}) as { Offer?: ComponentType<ReviewOffer> },
);

export function ReviewSlot(props: ReviewOffer): ReactElement | null {
  const { Offer } = useStore(useReviewSlot());
  return Offer ? <Offer {...props} /> : null;
}
