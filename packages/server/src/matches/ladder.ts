// The players with five rated matches or more, best first. A banned player is left out.
import { sql } from 'kysely';
import { rankAmong, type Rank } from '../storage/rankings.ts';
import type { Sql } from '../storage/tables.ts';

/** In the text of each query, so that the partial indexes serve it. */
const IS_LISTED = sql<boolean>`matches >= 5`;

export interface LadderEntry extends Rank {
  id: string;
  name: string;
  rating: number;
  matches: number;
  wins: number;
}

interface Row extends Omit<LadderEntry, keyof Rank | 'rating' | 'name'> {
  name: string | null;
  cost: number;
  seq: number;
}

const IS_NOT_BANNED = sql<boolean>`not exists (select 1 from kostky_bans where kostky_bans.player = kostky_ratings.player)`;

function findRows(db: Sql, limit: number, player?: string): Promise<Row[]> {
  return db
    .selectFrom('kostky_ratings')
    .leftJoin('kostky_players', 'kostky_players.id', 'kostky_ratings.player')
    .select(['kostky_ratings.id', 'name', 'cost', 'seq', 'matches', 'wins'])
    .where(IS_LISTED)
    .where(IS_NOT_BANNED)
    .$if(player !== undefined, (query) => query.where('player', '=', player!))
    .orderBy('cost')
    .orderBy('seq')
    .limit(limit)
    .execute();
}

const describe = ({ id, name, cost, matches, wins }: Row, rank: Rank): LadderEntry => ({
  ...{ id, ...rank, name: name ?? '', rating: -cost, matches, wins },
});

export const topOfLadder = async (db: Sql, limit: number): Promise<LadderEntry[]> =>
  (await findRows(db, limit)).map((row, index) => describe(row, { rank: index + 1 }));

export async function placeOnLadder(db: Sql, player: string): Promise<LadderEntry | null> {
  const [row] = await findRows(db, 1, player);
  if (!row) return null;
  const ahead = sql`select 1 from kostky_ratings where ${IS_LISTED} and (cost, seq) < (${row.cost}, ${row.seq})`;
  const notBanned = sql`seq not in (select seq from kostky_bans join kostky_ratings using (player))`;
  return describe(row, await rankAmong(db, ahead, notBanned));
}
