import { sql, type SelectQueryBuilder } from 'kysely';
import type { Database } from './database.ts';
import { rankingsOf } from './periods.ts';
import { ENTRY_COLUMNS, type Sql, type StoredEntry, type Tables } from './tables.ts';

/** An entry, and the id of its player's ban. */
export type ListedEntry = StoredEntry & { ban: string | null };

/** Few enough for the parameters that one statement may have. */
const ROWS_AT_ONCE = 1000;

/** Makes each entry its player's best wherever it beats the one before. The entries are in the order of arrival. */
export async function updateBests(db: Sql, entries: StoredEntry[]): Promise<void> {
  // PostgreSQL cannot change one row twice in a statement.
  const bests = new Map<string, Tables['kostky_bests']>();
  for (const entry of entries) {
    const { player, cost, seq } = entry;
    for (const ranking of rankingsOf(entry)) {
      const key = `${ranking} ${player}`;
      if (cost < (bests.get(key)?.cost ?? Infinity)) bests.set(key, { player, ranking, cost, seq });
    }
  }
  for (const rows = [...bests.values()]; rows.length > 0;) {
    await db
      .insertInto('kostky_bests')
      .values(rows.splice(0, ROWS_AT_ONCE))
      .onConflict((conflict) =>
        conflict
          .columns(['player', 'ranking'])
          .doUpdateSet({ cost: sql`excluded.cost`, seq: sql`excluded.seq` })
          .where(sql<boolean>`excluded.cost < kostky_bests.cost`),
      )
      .execute();
  }
}

export const withBans = (db: Sql): SelectQueryBuilder<Tables, 'kostky_entries', ListedEntry> =>
  db
    .selectFrom('kostky_entries')
    .select(ENTRY_COLUMNS)
    .select(sql<string | null>`(select id from kostky_bans where player = kostky_entries.player)`.as('ban'));

/** Ranks a player anew, after their entries were hidden or shown, or a ban was set or lifted. */
export async function rebuildBests(db: Sql, player: string): Promise<void> {
  await db.deleteFrom('kostky_bests').where('player', '=', player).execute();
  const entries = await withBans(db).where('player', '=', player).orderBy('seq').execute();
  await updateBests(
    db,
    entries.filter(({ hidden, ban }) => !hidden && !ban),
  );
}

export const findEntry = (db: Sql, id: string): Promise<(ListedEntry & { replay: string }) | undefined> =>
  withBans(db).select('replay').where('id', '=', id).executeTakeFirst();

export const hasEntries = async (db: Sql, player: string): Promise<boolean> =>
  !!(await db
    .selectFrom('kostky_entries')
    .select('seq')
    .where('player', '=', player)
    .limit(1)
    .executeTakeFirst());

export async function eraseEntries(db: Sql, player: string): Promise<void> {
  const ids = db.selectFrom('kostky_entries').select('id').where('player', '=', player);
  await db.deleteFrom('kostky_feed').where('id', 'in', ids).where('type', '=', 'entry').execute();
  await db.deleteFrom('kostky_bests').where('player', '=', player).execute();
  await db.deleteFrom('kostky_entries').where('player', '=', player).execute();
}

/** Hides or shows one entry of a player's, or without an id all of them, future ones too. Gives how many there are. */
export const setHidden = (
  { change }: Database,
  hidden: 0 | 1,
  player: string,
  id?: string,
): Promise<number> =>
  change(player, async (db) => {
    if (!id) {
      await db.deleteFrom('kostky_hidden_players').where('player', '=', player).execute();
      if (hidden) await db.insertInto('kostky_hidden_players').values({ player }).execute();
    }
    const all = db.updateTable('kostky_entries').set({ hidden }).where('player', '=', player);
    const { numUpdatedRows } = await (id ? all.where('id', '=', id) : all).executeTakeFirstOrThrow();
    await rebuildBests(db, player);
    return Number(numUpdatedRows);
  });

export interface EntryFilter {
  board?: string;
  /** Only those with a lower `seq`. */
  before?: number;
  /** Only those that are ranked under a name which has not been approved. */
  unapproved?: boolean;
}

export function latestEntries(
  db: Sql,
  limit: number,
  { board, before, unapproved }: EntryFilter = {},
): Promise<ListedEntry[]> {
  let query = withBans(db).orderBy('seq', 'desc').limit(limit);
  if (board) query = query.where('board', '=', board);
  if (before) query = query.where('seq', '<', before);
  // A partial index is used only for a literal.
  if (unapproved)
    query = query
      .where('approved', '=', sql.lit(0))
      .where('hidden', '=', 0)
      .where(sql<boolean>`player not in (select player from kostky_bans)`);
  return query.execute();
}

/** Reads page by page in the order of arrival, so that any number of entries fits in memory. */
export async function* allEntries(db: Sql, board?: string): AsyncGenerator<ListedEntry> {
  const ordered = withBans(db).orderBy('seq').limit(ROWS_AT_ONCE);
  const query = board ? ordered.where('board', '=', board) : ordered;
  let page = await query.execute();
  while (page.length > 0) {
    yield* page;
    page = await query.where('seq', '>', page.at(-1)!.seq).execute();
  }
}
