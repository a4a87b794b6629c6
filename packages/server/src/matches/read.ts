// Reads stored matches: for anyone who has the id, for their players, and for the owner.
import type { Format, Foul, MatchGames, StoredMatch } from '@kostky/protocol';
import type { ItemLoader } from '../feed/feed.ts';
import { userOf } from '../players/identity.ts';
import type { Sql } from '../storage/tables.ts';

export interface StandingRow {
  place: number;
  player: string | null;
  name: string;
  foul: Foul | null;
  /** The id of the player's ban. */
  ban: string | null;
}

export interface MatchRow {
  seq: number;
  id: string;
  format: Format;
  code: string;
  at: string;
  standings: StandingRow[];
}

export type MatchFilter = { ids: string[] } | { player?: string; before?: number; limit: number };

async function standingsOf(db: Sql, seqs: number[]): Promise<Map<number, StandingRow[]>> {
  const rows = await db
    .selectFrom('kostky_standings as own')
    .leftJoin('kostky_players as names', 'names.id', 'own.player')
    .leftJoin('kostky_bans as bans', 'bans.player', 'own.player')
    .select(['match_seq', 'place', 'own.player', 'own.name', 'foul', 'bans.id as ban'])
    .select(['names.name as shown', 'names.given_name as given'])
    .where('match_seq', 'in', seqs)
    .orderBy('match_seq')
    .orderBy('position')
    .execute();
  const standings = new Map(seqs.map((seq) => [seq, [] as StandingRow[]]));
  for (const { match_seq, place, player, name, foul, ban, shown, given } of rows) {
    // A name that the owner has replaced is replaced here too.
    standings.get(match_seq)!.push({ place, player, name: shown === given ? name : shown!, foul, ban });
  }
  return standings;
}

/** Newest first, without their games. */
export async function findMatches(db: Sql, filter: MatchFilter): Promise<MatchRow[]> {
  let query = db
    .selectFrom('kostky_matches')
    .select(['seq', 'id', 'format', 'code', 'ended_at'])
    .orderBy('seq', 'desc');
  if ('ids' in filter) query = query.where('id', 'in', filter.ids);
  else {
    const { player, before = Number.MAX_SAFE_INTEGER, limit } = filter;
    const own = db.selectFrom('kostky_standings').select('match_seq').where('player', '=', player!);
    const page = own.where('match_seq', '<', before).orderBy('match_seq', 'desc').limit(limit);
    query = player ? query.where('seq', 'in', page) : query.where('seq', '<', before).limit(limit);
  }
  const rows = await query.execute();
  if (!rows.length) return [];
  const standings = await standingsOf(
    db,
    rows.map(({ seq }) => seq),
  );
  return rows.map(({ ended_at, ...row }) => ({
    ...row,
    at: new Date(ended_at).toISOString(),
    standings: standings.get(row.seq)!,
  }));
}

/** What anyone may see. It has no code, since a stream learns the ids of its room's matches. */
export const describeMatch = ({ id, format, at, standings }: MatchRow): StoredMatch => ({
  ...{ id, format, at },
  standings: standings.map(({ place, name, ban }) => ({ place, name: ban ? '' : name })),
});

export async function loadMatch(db: Sql, id: string): Promise<StoredMatch | undefined> {
  const [row] = await findMatches(db, { ids: [id] });
  if (!row) return undefined;
  const stored = await db
    .selectFrom('kostky_matches')
    .select('games')
    .where('seq', '=', row.seq)
    .executeTakeFirstOrThrow();
  const games: MatchGames = JSON.parse(stored.games);
  return {
    ...describeMatch(row),
    ...games,
    record: row.format === 'duel' ? (games.duels?.[0]?.record ?? null) : undefined,
  };
}

export const loadMatchItems: ItemLoader = async (db, ids) =>
  (await findMatches(db, { ids })).map(({ id, code, format, at, standings }) => ({
    ...{ type: 'match' as const, id, code, format, at },
    forfeit: standings.some(({ foul }) => foul),
    standings: standings.map(({ place, name, player, foul }) => ({
      ...{ place, name, user: (player && userOf(player)) ?? null },
      ...(foul && { forfeit: foul }),
    })),
  }));
