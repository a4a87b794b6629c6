import { setImmediate as nextTurn } from 'node:timers/promises';
import type { EntryItem } from '../feed/items.ts';
import { badQuery, readWhole } from '../http/query.ts';
import { toEntryItem } from '../leaderboard/feed-items.ts';
import { readRanking } from '../leaderboard/listing.ts';
import type { Services } from '../services.ts';
import { findEntry, latestEntries, type ListedEntry } from '../storage/entries.ts';
import { topEntries } from '../storage/rankings.ts';
import type { BotMark } from '../storage/tables.ts';

export interface OwnerEntry extends Omit<EntryItem, 'type' | 'hidden'> {
  /** Only in a ranking. */
  rank?: number;
  /** Hidden by itself, whether or not its player is banned. */
  hidden: boolean;
  /** The id of its player's ban. */
  ban: string | null;
  /** Its board does not show its name yet. */
  unapproved: boolean;
  /** `null` if it has not been looked at yet. */
  bot: BotMark | null;
}

export interface EntryPage {
  entries: OwnerEntry[];
  /** What to pass as `before` for the next page. */
  next: number | null;
}

const PAGE = 25;
const MAX_PAGE = 100;
/** How long one list may look for bots. The next one goes on from there. */
const MARKING_MS = 3000;

/** Playing the bot costs more than verifying a game, so it is done only for the entries that the owner looks at. */
async function markBots({ database, checker }: Services, entries: ListedEntry[]): Promise<void> {
  const deadline = performance.now() + MARKING_MS;
  const marked: ListedEntry[] = [];
  for (const entry of entries.filter(({ bot }) => !bot)) {
    if (performance.now() > deadline) break;
    await nextTurn();
    entry.bot = await checker.findBotMark((await findEntry(database.db, entry.id))?.replay ?? '');
    marked.push(entry);
  }
  if (marked.length === 0) return;
  const saved = database.change(
    marked.map(({ player }) => player),
    async (db) => {
      for (const { id, bot } of marked)
        await db.updateTable('kostky_entries').set({ bot }).where('id', '=', id).execute();
    },
  );
  // The list must also work on a full disk. The marks are then found again.
  await saved.catch(() => {});
}

/** The latest entries, or with `period` or `date` a board's ranking. */
export async function listEntries(services: Services, query: Record<string, string>): Promise<EntryPage> {
  const { db } = services.database;
  const limit = readWhole(query, 'limit', 1, MAX_PAGE) ?? PAGE;
  const before = readWhole(query, 'before', 1, Number.MAX_SAFE_INTEGER);
  const board = query.board ? await services.boards.find(query.board) : undefined;
  const isRanked = Boolean(query.period || query.date);
  if ((isRanked || query.unapproved) && !board)
    throw badQuery('"period", "date" and "unapproved" need a "board".');

  const found: ListedEntry[] =
    isRanked && board
      ? (await topEntries(db, readRanking(board, query, Date.now()), limit)).map((entry) => ({
          ...entry,
          ban: null,
        }))
      : await latestEntries(db, limit, { board: board?.name, before, unapproved: !!query.unapproved });
  await markBots(services, found);

  const boards = board ? [board] : await services.boards.list();
  const approving = new Set(boards.filter(({ approveNames }) => approveNames).map(({ name }) => name));
  const entries = found.map((entry, index): OwnerEntry => {
    const { type: _, ...item } = toEntryItem(entry);
    const unapproved = approving.has(entry.board) && !entry.approved;
    const rank = isRanked ? index + 1 : undefined;
    return { ...item, rank, hidden: !!entry.hidden, ban: entry.ban, unapproved, bot: entry.bot };
  });
  return { entries, next: (!isRanked && found[limit - 1]?.seq) || null };
}
