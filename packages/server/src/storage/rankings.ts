import { sql, type SelectQueryBuilder } from 'kysely';
import { ENTRY_COLUMNS, type Sql, type StoredEntry, type Tables } from './tables.ts';

const EXACT_RANKS = 10_000;
/** One best in this many is in the index `kostky_bests_sample`. */
const SAMPLE = 128;

export interface Rank {
  rank: number;
  estimated?: true;
}

const bestsIn = (
  db: Sql,
  ranking: string,
): SelectQueryBuilder<Tables, 'kostky_bests' | 'kostky_entries', StoredEntry> =>
  db
    .selectFrom('kostky_bests')
    .innerJoin('kostky_entries', 'kostky_entries.seq', 'kostky_bests.seq')
    .select(ENTRY_COLUMNS)
    .where('ranking', '=', ranking);

export const topEntries = (db: Sql, ranking: string, limit: number): Promise<StoredEntry[]> =>
  bestsIn(db, ranking).orderBy('kostky_bests.cost').orderBy('kostky_bests.seq').limit(limit).execute();

export const bestEntry = (db: Sql, ranking: string, player: string): Promise<StoredEntry | undefined> =>
  bestsIn(db, ranking).where('kostky_bests.player', '=', player).executeTakeFirst();

/** The rank after the rows of `ahead` that are `counted`. Counting stops at 10,000, and a sample tells the rest. */
export async function rankAmong(db: Sql, ahead: unknown, counted: unknown): Promise<Rank> {
  const count = async (rows: unknown): Promise<number> =>
    (await sql<{ n: number }>`select count(*) as n from (${rows}) as counted`.execute(db)).rows[0]!.n;
  // Without an order, PostgreSQL would hope to find them sooner in the table than in the index.
  const exact = await count(sql`${ahead} and ${counted} order by cost, seq limit ${EXACT_RANKS}`);
  if (exact < EXACT_RANKS) return { rank: exact + 1 };
  const sampled = await count(sql`${ahead} and seq % ${sql.lit(SAMPLE)} = 0`);
  return { rank: Math.max(EXACT_RANKS, sampled * SAMPLE) + 1, estimated: true };
}

/** An entry's place among the other players' bests. */
export function rankOf(db: Sql, ranking: string, { player, cost, seq }: StoredEntry): Promise<Rank> {
  const ahead = sql`select 1 from kostky_bests where ranking = ${ranking} and (cost, seq) < (${cost}, ${seq})`;
  const own = sql`select seq from kostky_bests where player = ${player} and ranking = ${ranking}`;
  return rankAmong(db, ahead, sql`seq <> coalesce((${own}), 0)`);
}
