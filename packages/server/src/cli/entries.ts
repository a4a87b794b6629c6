// The owner's commands. They work on the database itself, also while the server runs.
import { pipeline } from 'node:stream/promises';
import { stringify } from 'csv-stringify';
import type { Board, Settings } from '../config.ts';
import { findBoard, readLimit, readRanking, type Query } from '../leaderboard/listing.ts';
import { createLogger } from '../log.ts';
import { openDatabase, type Database } from '../storage/database.ts';
import { allEntries, findEntry, latestEntries, setHidden } from '../storage/entries.ts';
import { topEntries } from '../storage/rankings.ts';
import { hasDatabase, sqliteFile } from '../storage/sqlite/file.ts';
import type { StoredEntry } from '../storage/tables.ts';

export interface CommandContext {
  settings: Settings;
  database: Database;
  /** The word after the command. */
  subject: string | undefined;
  flags: Query & { player?: boolean };
}

const COLUMNS = ['id', 'board', 'name', 'score', 'lines', 'elapsedMs', 'at', 'day', 'player', 'hidden'];

const timeOf = (entry: StoredEntry): string => new Date(entry.received_at).toISOString();

function printTable(head: string[], rows: string[][]): void {
  const table = [head, ...rows];
  const widths = head.map((_, column) => Math.max(...table.map((row) => row[column]!.length)));
  for (const row of table)
    console.log(
      row
        .map((cell, column) => cell.padEnd(widths[column]!))
        .join('  ')
        .trimEnd(),
    );
}

function boardOf({ boards }: Settings, name: string): Board {
  try {
    return findBoard(boards, name);
  } catch (cause) {
    throw new Error(`kostky: ${(cause as Error).message} For boards of your own, pass --config.`, { cause });
  }
}

async function list({ settings, database: { db }, subject, flags }: CommandContext): Promise<void> {
  const limit = readLimit(flags);
  const ranking = subject && readRanking(boardOf(settings, subject), flags, Date.now());
  if (!ranking && (flags.period || flags.date)) throw new Error('kostky: --period and --date need a board.');
  const entries = await (ranking ? topEntries(db, ranking, limit) : latestEntries(db, limit));
  printTable(
    [ranking ? 'rank' : 'board', 'id', 'score', 'lines', 'seconds', 'at', 'name'],
    entries.map((entry, index) => [
      ranking ? `${index + 1}` : `${entry.board}${entry.hidden ? ' (hidden)' : ''}`,
      ...[entry.id, entry.score, entry.lines, entry.elapsed_ms / 1000].map(String),
      timeOf(entry),
      entry.name,
    ]),
  );
}

async function changeVisibility({ database, subject, flags }: CommandContext, hidden: 0 | 1): Promise<void> {
  const entry = subject && (await findEntry(database.db, subject.trim().toLowerCase()));
  if (!entry) throw new Error('kostky: give the id of an entry. "kostky-server list" shows them.');
  const count = await setHidden(database, hidden, entry.player, flags.player ? undefined : entry.id);
  console.log(
    `${hidden ? 'Hid' : 'Brought back'} ${count} ${count === 1 ? 'entry' : 'entries'} of ${entry.name}.`,
  );
  if (hidden && flags.player)
    console.log('New entries of this player are hidden too, until "unhide --player".');
}

async function exportCsv({ settings, database: { db }, subject, flags }: CommandContext): Promise<void> {
  const board = subject ? boardOf(settings, subject) : undefined;
  const isRanked = Boolean(flags.limit || flags.period || flags.date);
  if (isRanked && !board) throw new Error('kostky: --limit, --period and --date need a board.');
  const entries =
    isRanked && board
      ? await topEntries(db, readRanking(board, flags, Date.now()), readLimit(flags))
      : allEntries(db, board?.name);
  const columns = isRanked ? ['rank', ...COLUMNS] : COLUMNS;

  async function* rows(): AsyncGenerator<object> {
    let rank = 0;
    for await (const entry of entries) {
      yield { ...entry, rank: ++rank, elapsedMs: entry.elapsed_ms, at: timeOf(entry) };
    }
  }
  // Without the byte order mark, Excel garbles accents. A spreadsheet may also split at semicolons, and ignore quotes there.
  const options = { header: true, columns, bom: true, escape_formulas: true, quoted_string: true };
  const string = (text: string): string => text.replace(/;(?=[\s"]*[=+@-])/g, ";'");
  await pipeline(rows, stringify({ ...options, cast: { string } }), process.stdout).catch((error) => {
    // The reader, such as `head`, has closed the pipe.
    if (error.code !== 'EPIPE') throw error;
  });
}

export const ENTRY_COMMANDS = new Map<string, (context: CommandContext) => Promise<void>>([
  ['list', list],
  ['hide', (context) => changeVisibility(context, 1)],
  ['unhide', (context) => changeVisibility(context, 0)],
  ['export', exportCsv],
]);

/** Refuses to make an empty database, which would look like lost entries. */
export async function openExisting(settings: Settings): Promise<Database> {
  if (!settings.databaseUrl && !hasDatabase(settings.data)) {
    throw new Error(
      `kostky: there is no database at ${sqliteFile(settings.data)}. Pass the server's --data, --config or DATABASE_URL.`,
    );
  }
  return openDatabase(settings, createLogger('silent'), { verify: false });
}
