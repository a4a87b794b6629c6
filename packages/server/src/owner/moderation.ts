// What the owner can do with an entry. The routes and the command line both call these.
import type { Settings } from '../config.ts';
import { ban, liftBan } from '../players/bans.ts';
import { requireName } from '../players/name.ts';
import { approveName, replaceName } from '../players/players.ts';
import { Refusal } from '../refusal.ts';
import type { Database } from '../storage/database.ts';
import { findEntry, setHidden, type ListedEntry } from '../storage/entries.ts';

export interface Moderation {
  entry: ListedEntry & { replay: string };
  /** With `allOfPlayer`, all that the player has sent and will send. Gives how many entries there are. */
  setHidden(isHidden: boolean, allOfPlayer?: boolean): Promise<number>;
  /** Gives the ban's id. */
  ban(): Promise<string>;
  liftBan(): Promise<void>;
  /** `seen` is the name that the owner was looking at, since the player may have changed it meanwhile. */
  approveName(seen: string): Promise<void>;
  /** Renames the player everywhere, and gives the name as it is stored. */
  rename(name: string): Promise<string>;
}

export async function moderate(database: Database, { limits }: Settings, id: string): Promise<Moderation> {
  const entry = /^[\da-f]+$/.test(id) && (await findEntry(database.db, id));
  if (!entry) throw new Refusal(404, 'unknownEntry', 'There is no such entry.');
  const { player } = entry;

  return {
    entry,
    setHidden: (isHidden, allOfPlayer) =>
      setHidden(database, isHidden ? 1 : 0, player, allOfPlayer ? undefined : id),
    ban: () => ban(database, player),
    liftBan: () => liftBan(database, player),
    async approveName(seen) {
      if (seen !== entry.name) throw new Refusal(409, 'otherName', 'The entry has another name by now.');
      await approveName(database, player, seen);
    },
    async rename(given) {
      const name = requireName(given, limits);
      await replaceName(database, player, name);
      return name;
    },
  };
}
