import type { Generated, Kysely, Selectable } from 'kysely';
import type { MatchTables } from './match-tables.ts';

/** What about a game is like a bot's. Only the owner sees it. */
export type BotMark = 'places' | 'timing' | 'none';

/** Every game that was accepted. No column is a boolean or a blob: libsql aborts on the first, and the second is read as text. */
interface Entries {
  /** The order of arrival, which breaks ties. */
  seq: Generated<number>;
  /** A hash of the seed, or on a daily board of the replay. So a repeated request finds the same entry. */
  id: string;
  board: string;
  player: string;
  name: string;
  score: number;
  lines: number;
  elapsed_ms: number;
  /** The time, or minus the score: on every board, less is better. */
  cost: number;
  received_at: number;
  /** The date of a daily seed. */
  day: string | null;
  hidden: Generated<0 | 1>;
  replay: string;
  /** Whether the owner has let its name through. That matters only on a board with `approveNames`. */
  approved: Generated<0 | 1>;
  /** Set when the owner first lists the entry. */
  bot: BotMark | null;
}

/** Each player's best entry in each ranking, so that a top ten reads ten rows however many there are. */
interface Bests {
  player: string;
  ranking: string;
  cost: number;
  seq: number;
}

/** Every player who has given a name. */
interface Players {
  id: string;
  /** The name to show. */
  name: string;
  /** What the player or their site gave last. It differs from `name` once the owner has replaced it. */
  given_name: string;
  approved_name: string | null;
}

/** The boards that the owner has made or changed. */
interface Boards {
  name: string;
  /** JSON. */
  config: string;
  /** For a board of the config, its JSON at the time of the change. Once the config differs from it, the config wins. */
  replaces: string | null;
  created_at: number;
}

export interface Tables extends MatchTables {
  kostky_players: Players;
  /** A row stays when its player is deleted. */
  kostky_bans: { player: string; id: string; banned_at: number };
  /** Codes that add another device. `id` is the hash of the code, and `secret` is encrypted with the code. */
  kostky_transfers: { id: string; player: string; secret: string; expires_at: number };
  kostky_boards: Boards;
  kostky_feed: { position: Generated<number>; type: 'entry' | 'match'; id: string };
  kostky_entries: Entries;
  kostky_bests: Bests;
  /** Their new entries are hidden on arrival. A row stays when its player deletes their entries. */
  kostky_hidden_players: { player: string };
  kostky_settings: { name: string; value: string };
}

export type Sql = Kysely<Tables>;
export type StoredEntry = Omit<Selectable<Entries>, 'replay'>;

export const ENTRY_COLUMNS = [
  'kostky_entries.seq',
  'kostky_entries.player',
  'kostky_entries.cost',
  'id',
  'board',
  'name',
  'score',
  'lines',
  'elapsed_ms',
  'received_at',
  'day',
  'hidden',
  'approved',
  'bot',
] as const;
