import type { Pair } from '@kostky/rules/internal';
import type { Format } from './view.ts';

/** What a viewer plays. A player is an index into the match's standings. */
export interface MatchGames {
  /** A duel has one, and a knock-out all of its own, stage by stage. */
  duels?: { players: Pair<number>; stage: number; record: string | null }[];
  /** Of a race or a battle, in the order of the standings. */
  replays?: (string | null)[];
}

/** What `GET /api/matches/:id` gives. */
export interface StoredMatch extends MatchGames {
  id: string;
  format: Format;
  at: string;
  standings: { place: number; name: string }[];
  /** A duel's record, as in `duels`. */
  record?: string | null;
}
