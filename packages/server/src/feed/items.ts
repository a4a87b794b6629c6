/** An entry, as the feed and `onEntry` give it. */
export interface EntryItem {
  type: 'entry';
  id: string;
  board: string;
  /** The site's own id of the player, or `null` on a site without accounts. */
  user: string | null;
  name: string;
  score: number;
  lines: number;
  elapsedMs: number;
  /** When it arrived, in ISO 8601. */
  at: string;
  /** The date of a daily game, otherwise `null`. */
  day: string | null;
  /** Whether the owner has hidden it, or banned its player. */
  hidden: boolean;
}

/** A match, as the feed and `onMatch` give it. */
export interface MatchItem {
  type: 'match';
  id: string;
  /** The code of its room. */
  code: string;
  format: string;
  /** When it ended, in ISO 8601. */
  at: string;
  /** Whether any player has lost by forfeit. */
  forfeit: boolean;
  /**
   * Best first. `user` is the site's own id, or `null` for a player without one. `forfeit` says why a player lost so:
   * `absent`, `left`, `impossible` or `ahead`.
   */
  standings: { place: number; name: string; user: string | null; forfeit?: string }[];
}

/** An item of `GET /api/owner/feed`. */
export type FeedItem = EntryItem | MatchItem;
