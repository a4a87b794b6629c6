// One player, on boards and in rooms. To show a player's present name, join `kostky_players` on their id.
import type { Database } from '../storage/database.ts';
import type { Sql, Tables } from '../storage/tables.ts';
import { isBanned } from './bans.ts';
import type { Identity } from './identity.ts';

export interface Player extends Identity {
  /** Empty until they have given one. */
  name: string;
  banned: boolean;
}

export type Names = Tables['kostky_players'];

const findNames = (db: Sql, id: string): Promise<Names | undefined> =>
  db.selectFrom('kostky_players').selectAll().where('id', '=', id).executeTakeFirst();

/** Stores the names, and puts `name` on the player's entries, except those on `finalBoards`. */
async function writeNames(db: Sql, names: Names, finalBoards: string[] = []): Promise<void> {
  await db
    .insertInto('kostky_players')
    .values(names)
    .onConflict((conflict) => conflict.column('id').doUpdateSet(names))
    .execute();
  await db
    .updateTable('kostky_entries')
    .set({ name: names.name, approved: names.name === names.approved_name ? 1 : 0 })
    .where('player', '=', names.id)
    .$if(finalBoards.length > 0, (query) => query.where('board', 'not in', finalBoards))
    .execute();
}

/** The names after the player or their site has given one. The same name again does not undo the owner's choice. */
export function withGivenName(id: string, before: Names | undefined, given: string): Names {
  if (before && (given === before.given_name || given === before.name)) return before;
  return { id, name: given, given_name: given, approved_name: before?.approved_name ?? null };
}

/**
 * Sets the name that a player has typed, which `readName` must have accepted. Gives the name to show: a site's name
 * outranks a typed one, and the owner may have replaced either. A typed name does not reach `closedBoards`, whose results are final.
 */
export async function setName(
  database: Database,
  { id, siteName }: Identity,
  typed: string,
  closedBoards?: () => Promise<string[]>,
): Promise<string> {
  const given = siteName ?? typed;
  const known = await findNames(database.db, id);
  if (known && withGivenName(id, known, given) === known) return known.name;
  const finalBoards = siteName ? [] : await closedBoards?.();
  return database.change(id, async (db) => {
    const names = withGivenName(id, await findNames(db, id), given);
    await writeNames(db, names, finalBoards);
    return names.name;
  });
}

/** The owner's choice of a name. It counts as approved, and lasts until the player gives a new one. */
export const replaceName = ({ change }: Database, id: string, name: string): Promise<void> =>
  change(id, async (db) => {
    const given = (await findNames(db, id))?.given_name ?? name;
    await writeNames(db, { id, name, given_name: given, approved_name: name });
    await db.updateTable('kostky_standings').set({ name }).where('player', '=', id).execute();
  });

/** Lets one of a player's names through on boards with `approveNames`. */
export const approveName = ({ change }: Database, id: string, name: string): Promise<void> =>
  change(id, async (db) => {
    await db.updateTable('kostky_players').set({ approved_name: name }).where('id', '=', id).execute();
    await db
      .updateTable('kostky_entries')
      .set({ approved: 1 })
      .where('player', '=', id)
      .where('name', '=', name)
      .execute();
  });

/** Adds what the database knows to `await requireIdentity(request, settings)`. It also stores a new name from the site. */
export async function loadPlayer(database: Database, identity: Identity): Promise<Player> {
  const { id, siteName } = identity;
  const [names, banned] = await Promise.all([findNames(database.db, id), isBanned(database.db, id)]);
  // A user who only looks at a page leaves nothing in the database.
  const isRenamed = names && siteName && withGivenName(id, names, siteName) !== names;
  const name = isRenamed ? await setName(database, identity, siteName) : (names?.name ?? siteName ?? '');
  return { ...identity, name, banned };
}
