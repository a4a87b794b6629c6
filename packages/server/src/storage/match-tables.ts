import type { Format, Foul } from '@kostky/protocol';
import type { Generated } from 'kysely';

export interface MatchTables {
  kostky_matches: {
    seq: Generated<number>;
    id: string;
    format: Format;
    /** Its room's. Only the owner gets it. */
    code: string;
    ended_at: number;
    /** `MatchGames` as JSON. It holds no name. */
    games: string;
  };
  kostky_standings: {
    match_seq: number;
    /** From 0, best first. In a draw, two have one `place`. */
    position: number;
    place: number;
    /** `null` for a bot, and once the player has been deleted. */
    player: string | null;
    name: string;
    foul: Foul | null;
  };
  kostky_ratings: {
    seq: Generated<number>;
    player: string;
    /** What the ladder shows in place of the player's id. */
    id: string;
    mu: number;
    sigma: number;
    /** Minus the rating that is shown, so that less is better, as on a board. */
    cost: number;
    matches: number;
    wins: number;
  };
  /** The owner's rooms that have neither had their match nor expired. `plan` is JSON. */
  kostky_rooms: { code: string; plan: string; expires_at: number };
  /** Who has come to one of them. */
  kostky_arrivals: { code: string; player: string; name: string };
}
