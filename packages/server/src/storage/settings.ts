import { randomBytes } from 'node:crypto';
import { createGame, gameOptions } from '@kostky/rules';
import type { Board } from '../config.ts';
import type { Database } from './database.ts';
import type { Sql } from './tables.ts';

/** Gives what is stored under `name`. That is `value` if no process was there first. */
async function getOrInsert(db: Sql, name: string, value: string): Promise<string> {
  await db
    .insertInto('kostky_settings')
    .values({ name, value })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return (await readSetting(db, name))!;
}

export const readSetting = async (db: Sql, name: string): Promise<string | undefined> =>
  (await db.selectFrom('kostky_settings').select('value').where('name', '=', name).executeTakeFirst())?.value;

export async function writeSetting(db: Sql, name: string, value: string): Promise<void> {
  await db
    .insertInto('kostky_settings')
    .values({ name, value })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
    .execute();
}

export const signingKey = ({ change }: Database): Promise<string> =>
  change('key', (db) => getOrInsert(db, 'key', randomBytes(32).toString('hex')));

type Games = Pick<Board, 'options' | 'daily'>;

const normalize = ({ options, daily }: Games): string =>
  JSON.stringify([gameOptions(createGame(options)), daily]);

export const haveSameGames = (one: Games, other: Games): boolean => normalize(one) === normalize(other);

/**
 * Keeps games that were played by different rules out of one ranking. If the board has entries with other options, it
 * gives those options as a text, and changes nothing.
 */
export async function pinOptions(db: Sql, { name, options, daily }: Board): Promise<string | undefined> {
  const value = JSON.stringify({ options, daily });
  const stored = await getOrInsert(db, `board:${name}`, value);
  if (haveSameGames(JSON.parse(stored), { options, daily })) return undefined;
  const entry = await db
    .selectFrom('kostky_entries')
    .select('seq')
    .where('board', '=', name)
    .limit(1)
    .executeTakeFirst();
  if (entry) return stored;
  await writeSetting(db, `board:${name}`, value);
  return undefined;
}
