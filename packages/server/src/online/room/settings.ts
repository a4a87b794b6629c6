import type { FinishedMatch, RoomPlan } from '../../matches/plan.ts';

/** What a room needs from its process. */
export interface RoomSettings extends RoomPlan {
  /** The key of the link for a stream. */
  streamKey: string;
  firstTo: number;
  maxWatchers: number;
  /** Gives a name as it will be shown, or `''` for one that is not allowed. */
  cleanName: (name: string) => string;
  /** Milliseconds on a clock that never jumps. */
  now: () => number;
  /** Runs a task within a few milliseconds. */
  defer: (task: () => void) => void;
  randomSeed: () => number;
  /** Whether the process can play one more bot. */
  hasBotBudget: () => boolean;
  /** A player has taken a seat. */
  onSeated?: (visitor: { player: string; name: string }) => void;
  /** Gives the id of the stored match, or nothing if it could not be stored. */
  storeMatch: (match: FinishedMatch) => Promise<string | undefined>;
}
