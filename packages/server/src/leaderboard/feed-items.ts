import type { EntryItem } from '../feed/items.ts';
import { userOf } from '../players/identity.ts';
import { withBans } from '../storage/entries.ts';
import type { Sql, StoredEntry } from '../storage/tables.ts';

export const toEntryItem = (entry: StoredEntry & { ban: string | null }): EntryItem => ({
  type: 'entry',
  id: entry.id,
  board: entry.board,
  user: userOf(entry.player) ?? null,
  name: entry.name,
  score: entry.score,
  lines: entry.lines,
  elapsedMs: entry.elapsed_ms,
  at: new Date(entry.received_at).toISOString(),
  day: entry.day,
  hidden: Boolean(entry.hidden || entry.ban),
});

export const loadEntryItems = async (db: Sql, ids: string[]): Promise<EntryItem[]> =>
  (await withBans(db).where('kostky_entries.id', 'in', ids).execute()).map(toEntryItem);
