// A ban binds a player's id, never an address. To leave banned players out of a list, look for them in `kostky_bans`.
import { randomBytes } from 'node:crypto';
import { Refusal } from '../refusal.ts';
import type { Database } from '../storage/database.ts';
import { rebuildBests } from '../storage/entries.ts';
import type { Sql } from '../storage/tables.ts';

export const bannedRefusal = (): Refusal =>
  new Refusal(403, 'banned', "The site's owner has banned this player.");

export const isBanned = async (db: Sql, player: string): Promise<boolean> =>
  !!(await db.selectFrom('kostky_bans').select('id').where('player', '=', player).executeTakeFirst());

/** Takes the player off every ranking. Gives the ban's id, which stays the same if they are banned again. */
export const ban = ({ change }: Database, player: string): Promise<string> =>
  change(player, async (db) => {
    await db
      .insertInto('kostky_bans')
      .values({ player, id: randomBytes(10).toString('hex'), banned_at: Date.now() })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    await rebuildBests(db, player);
    const { id } = await db
      .selectFrom('kostky_bans')
      .select('id')
      .where('player', '=', player)
      .executeTakeFirstOrThrow();
    return id;
  });

/** Entries that were hidden singly stay hidden. */
export const liftBan = ({ change }: Database, player: string): Promise<void> =>
  change(player, async (db) => {
    await db.deleteFrom('kostky_bans').where('player', '=', player).execute();
    await rebuildBests(db, player);
  });
