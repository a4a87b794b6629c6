import type { Format, Foul, MatchGames } from '@kostky/protocol';
import type { GameOptions } from '@kostky/rules';

/** What a room is made for. It is plain JSON, since it is stored, and another process may ask for it. */
export interface RoomPlan {
  /** An `invited` duel, a `quick` one between strangers, a `hosted` room for a group, or one of the `owner`'s. */
  kind: 'invited' | 'quick' | 'hosted' | 'owner';
  format: Format;
  code: string;
  /** The player who has made a hosted room. */
  host?: string;
  /** Only these players get seats. */
  players?: string[];
  /** How many players an owner's room waits for. */
  startWith?: number;
  options?: GameOptions;
}

export interface FinishedMatch {
  plan: Pick<RoomPlan, 'kind' | 'format' | 'code'>;
  /** Best first. A bot has no `player`. */
  standings: {
    place: number;
    name: string;
    player?: string;
    isGuest?: boolean;
    /** The room took the name from the player's record, and not from its host. */
    isOwnName?: boolean;
    foul?: Foul;
  }[];
  games: MatchGames;
}
