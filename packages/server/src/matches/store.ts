// Writes finished matches.
import { randomBytes } from 'node:crypto';
import type { Append, Feed } from '../feed/feed.ts';
import type { PlayerEraser } from '../players/remove.ts';
import type { Sql } from '../storage/tables.ts';
import type { FinishedMatch } from './plan.ts';
import { rateDuel } from './ratings.ts';

export const drawMatchId = (): string => randomBytes(12).toString('hex');

export const roomKey = (code: string): string => `room:${code}`;

export async function insertMatch(
  db: Sql,
  append: Append,
  id: string,
  { plan, standings, games }: FinishedMatch,
): Promise<void> {
  const { seq } = await db
    .insertInto('kostky_matches')
    .values({ id, format: plan.format, code: plan.code, ended_at: Date.now(), games: JSON.stringify(games) })
    .returning('seq')
    .executeTakeFirstOrThrow();
  const players = standings.map(({ player = '' }) => player);
  const records = await db.selectFrom('kostky_players').selectAll().where('id', 'in', players).execute();
  const rows = standings.map(({ place, player = null, name, isOwnName, foul = null }, position) => {
    const row = { match_seq: seq, position, place, player, name, foul };
    // During the match, the player may have deleted their data, or the owner may have replaced their name.
    const record = records.find((it) => it.id === player);
    if (!record) return isOwnName ? { ...row, player: null, name: '' } : row;
    return record.name === record.given_name ? row : { ...row, name: record.name };
  });
  await db.insertInto('kostky_standings').values(rows).execute();
  await append('match', id);
}

export async function deleteRoom(db: Sql, code: string): Promise<void> {
  await db.deleteFrom('kostky_rooms').where('code', '=', code).execute();
  await db.deleteFrom('kostky_arrivals').where('code', '=', code).execute();
}

/** An invited match is not rated, since anyone can invite themselves. */
const isRated = ({ plan, standings }: FinishedMatch): boolean =>
  plan.format === 'duel' && plan.kind !== 'invited' && standings.every(({ isGuest }) => !isGuest);

/** Stores a match with its ratings, in one change. It can be tried again with the same `id`. */
export function storeMatch(feed: Feed, id: string, match: FinishedMatch): Promise<void> {
  const { plan, standings } = match;
  const rated = isRated(match) ? standings.map(({ player, place }) => ({ player: player!, place })) : [];
  return feed.change([roomKey(plan.code), ...rated.map(({ player }) => player)], async (db, append) => {
    if (await db.selectFrom('kostky_matches').select('id').where('id', '=', id).executeTakeFirst()) return;
    await insertMatch(db, append, id, match);
    if (rated.length) await rateDuel(db, rated);
    if (plan.kind === 'owner') await deleteRoom(db, plan.code);
  });
}

/** The others keep the matches, without this player's name. */
export const eraseFromMatches: PlayerEraser = async (db, player) => {
  await db
    .updateTable('kostky_standings')
    .set({ player: null, name: '' })
    .where('player', '=', player)
    .execute();
  await db.deleteFrom('kostky_ratings').where('player', '=', player).execute();
  await db.deleteFrom('kostky_arrivals').where('player', '=', player).execute();
};
