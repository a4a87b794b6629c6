// The rooms that the owner makes. Each is stored until it has had its match, or has expired.
import { randomInt } from 'node:crypto';
import { CODE_LENGTH, CODE_LETTERS } from '@kostky/protocol';
import type { Feed } from '../feed/feed.ts';
import type { Database } from '../storage/database.ts';
import type { Sql } from '../storage/tables.ts';
import type { RoomPlan } from './plan.ts';
import { deleteRoom, drawMatchId, insertMatch, roomKey } from './store.ts';

/** In one go. The rest follow at the next. */
const MOST_EXPIRED = 200;
const POSTPONE_MS = 60_000;

export const drawCode = (): string =>
  Array.from({ length: CODE_LENGTH }, () => CODE_LETTERS[randomInt(CODE_LETTERS.length)]).join('');

/** Gives its code. */
export async function createOwnerRoom(
  database: Database,
  plan: Omit<RoomPlan, 'kind' | 'code'>,
  expiresAt: number,
): Promise<string> {
  const code = drawCode();
  const inserted = await database.change(roomKey(code), (db) =>
    db
      .insertInto('kostky_rooms')
      .values({ code, plan: JSON.stringify({ ...plan, kind: 'owner', code }), expires_at: expiresAt })
      .onConflict((conflict) => conflict.doNothing())
      .returning('code')
      .executeTakeFirst(),
  );
  return inserted ? code : createOwnerRoom(database, plan, expiresAt);
}

/** With `now`, only one that has not expired. */
export async function findOwnerRoom(db: Sql, code: string, now = 0): Promise<RoomPlan | undefined> {
  const row = await db
    .selectFrom('kostky_rooms')
    .select('plan')
    .where('code', '=', code)
    .where('expires_at', '>', now)
    .executeTakeFirst();
  return row && JSON.parse(row.plan);
}

export const noteArrival = (
  { change }: Database,
  code: string,
  player: string,
  name: string,
): Promise<void> =>
  change(roomKey(code), async (db) => {
    if (!(await findOwnerRoom(db, code))) return;
    await db
      .insertInto('kostky_arrivals')
      .values({ code, player, name })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  });

export async function expiredCodes(db: Sql, now: number): Promise<string[]> {
  const rows = await db
    .selectFrom('kostky_rooms')
    .select('code')
    .where('expires_at', '<=', now)
    .orderBy('expires_at')
    .limit(MOST_EXPIRED)
    .execute();
  return rows.map(({ code }) => code);
}

/** Puts off the expiry of those of these rooms that are near it, or past it. */
export async function postponeExpiry({ db, change }: Database, codes: string[], now: number): Promise<void> {
  const near = await db
    .selectFrom('kostky_rooms')
    .select('code')
    .where('code', 'in', codes)
    .where('expires_at', '<', now + POSTPONE_MS / 2)
    .execute();
  const later = { expires_at: now + POSTPONE_MS };
  for (const { code } of near) {
    await change(roomKey(code), (db) =>
      db.updateTable('kostky_rooms').set(later).where('code', '=', code).execute(),
    );
  }
}

/** Whoever of the room's players came wins by forfeit. If nobody came, nobody has the first place. */
export const expireRoom = (feed: Feed, code: string): Promise<void> =>
  feed.change(roomKey(code), async (db, append) => {
    // Its process has just put the expiry off.
    if (await findOwnerRoom(db, code, Date.now())) return;
    const plan = await findOwnerRoom(db, code);
    const came = await db
      .selectFrom('kostky_arrivals')
      .select(['player', 'name'])
      .where('code', '=', code)
      .where('player', 'not in', db.selectFrom('kostky_bans').select('player'))
      .execute();
    await deleteRoom(db, code);
    if (!plan?.players) return;
    const absent = plan.players.filter((player) => !came.some((other) => other.player === player));
    const names = await db
      .selectFrom('kostky_players')
      .select(['id', 'name'])
      .where('id', 'in', plan.players)
      .execute();
    const standings = [
      ...came.map((arrival) => ({ ...arrival, place: 1 })),
      ...absent.map((player) => ({
        ...{ player, place: Math.max(1, came.length) + 1, foul: 'absent' as const },
        name: names.find(({ id }) => id === player)?.name ?? '',
      })),
    ];
    await insertMatch(db, append, drawMatchId(), { plan, standings, games: {} });
  });
