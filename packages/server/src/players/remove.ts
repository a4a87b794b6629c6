import type { Database } from '../storage/database.ts';
import type { Sql } from '../storage/tables.ts';

/** Deletes what one part of the server has stored about a player. `services.ts` lists them all. */
export type PlayerEraser = (db: Sql, player: string) => Promise<void>;

/** Deletes a player in one change. Only a ban stays, and with no name. */
export async function removePlayer(
  database: Database,
  player: string,
  erasers: PlayerEraser[],
): Promise<void> {
  const hadName = await database.change(player, async (db) => {
    for (const erase of erasers) await erase(db, player);
    await db.deleteFrom('kostky_transfers').where('player', '=', player).execute();
    const { numDeletedRows } = await db
      .deleteFrom('kostky_players')
      .where('id', '=', player)
      .executeTakeFirstOrThrow();
    return numDeletedRows > 0;
  });
  if (hadName) await database.eraseDeleted();
}
