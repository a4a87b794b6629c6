import type { Generated, Kysely, Selectable } from 'kysely';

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
}

/** Each player's best entry in each ranking, so that a top ten reads ten rows however many there are. */
interface Bests {
  player: string;
  ranking: string;
  cost: number;
  seq: number;
}

export interface Tables {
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
] as const;
