import { sql, type Insertable, type RawBuilder } from 'kysely';
import type { Database } from './database.ts';
import { rankingsOf } from './periods.ts';
import { ENTRY_COLUMNS, type Sql, type StoredEntry, type Tables } from './tables.ts';

export type NewEntry = Omit<Required<Insertable<Tables['kostky_entries']>>, 'seq' | 'hidden'>;

/** Makes the entry its player's best wherever it beats the one before. */
async function updateBests(db: Sql, entry: StoredEntry): Promise<void> {
  const { player, cost, seq } = entry;
  await db
    .insertInto('kostky_bests')
    .values(rankingsOf(entry).map((ranking) => ({ player, ranking, cost, seq })))
    .onConflict((conflict) =>
      conflict
        .columns(['player', 'ranking'])
        .doUpdateSet({ cost, seq })
        .where(sql<boolean>`excluded.cost < kostky_bests.cost`),
    )
    .execute();
}

const isPlayerHidden = (player: string): RawBuilder<0 | 1> =>
  sql`(select count(*) from kostky_hidden_players where player = ${player})`;

/** Gives nothing if the id is taken. */
export const addEntry = ({ change }: Database, entry: NewEntry): Promise<StoredEntry | undefined> =>
  change(entry.player, async (db) => {
    const added = await db
      .insertInto('kostky_entries')
      .values({ ...entry, hidden: isPlayerHidden(entry.player) })
      .onConflict((conflict) => conflict.column('id').doNothing())
      .returning(['seq', 'hidden'])
      .executeTakeFirst();
    if (!added) return undefined;
    const stored = { ...entry, ...added };
    if (!stored.hidden) await updateBests(db, stored);
    return stored;
  });

export const findEntry = (db: Sql, id: string): Promise<(StoredEntry & { replay: string }) | undefined> =>
  db.selectFrom('kostky_entries').selectAll().where('id', '=', id).executeTakeFirst();

export async function removePlayer({ change, eraseDeleted }: Database, player: string): Promise<void> {
  const { numDeletedRows } = await change(player, async (db) => {
    await db.deleteFrom('kostky_bests').where('player', '=', player).execute();
    return db.deleteFrom('kostky_entries').where('player', '=', player).executeTakeFirstOrThrow();
  });
  if (numDeletedRows > 0) await eraseDeleted();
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
    await db.deleteFrom('kostky_bests').where('player', '=', player).execute();
    const shown = await db
      .selectFrom('kostky_entries')
      .select(ENTRY_COLUMNS)
      .where('player', '=', player)
      .where('hidden', '=', 0)
      .orderBy('seq')
      .execute();
    for (const entry of shown) await updateBests(db, entry);
    return Number(numUpdatedRows);
  });

export const latestEntries = (db: Sql, limit: number): Promise<StoredEntry[]> =>
  db.selectFrom('kostky_entries').select(ENTRY_COLUMNS).orderBy('seq', 'desc').limit(limit).execute();

/** Reads page by page in the order of arrival, so that any number of entries fits in memory. */
export async function* allEntries(db: Sql, board?: string): AsyncGenerator<StoredEntry> {
  const ordered = db.selectFrom('kostky_entries').select(ENTRY_COLUMNS).orderBy('seq').limit(1000);
  const query = board ? ordered.where('board', '=', board) : ordered;
  let page = await query.execute();
  while (page.length > 0) {
    yield* page;
    page = await query.where('seq', '>', page.at(-1)!.seq).execute();
  }
}
