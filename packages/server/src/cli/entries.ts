// The owner's commands. They work on the database itself, also while the server runs.
import { existsSync } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { stringify } from 'csv-stringify';
import type { Board, Settings } from '../config.ts';
import { findBoard, readLimit, readRanking, type Query } from '../leaderboard/listing.ts';
import { createLogger } from '../log.ts';
import { openDatabase, sqliteFile, type Database } from '../storage/database.ts';
import { allEntries, findEntry, latestEntries, setHidden } from '../storage/entries.ts';
import { topEntries } from '../storage/rankings.ts';
import type { StoredEntry } from '../storage/tables.ts';

export interface Call {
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

async function list({ settings, database: { db }, subject, flags }: Call): Promise<void> {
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

async function mark({ database, subject, flags }: Call, hidden: 0 | 1): Promise<void> {
  const entry = subject && (await findEntry(database.db, subject.trim().toLowerCase()));
  if (!entry) throw new Error('kostky: give the id of an entry. "kostky-server list" shows them.');
  const count = await setHidden(database, hidden, entry.player, flags.player ? undefined : entry.id);
  console.log(
    `${hidden ? 'Hid' : 'Brought back'} ${count} ${count === 1 ? 'entry' : 'entries'} of ${entry.name}.`,
  );
}

async function exportCsv({ settings, database: { db }, subject, flags }: Call): Promise<void> {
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
    // The reader, such as `head`, has had enough.
    if (error.code !== 'EPIPE') throw error;
  });
}

export const ENTRY_COMMANDS = new Map<string, (call: Call) => Promise<void>>([
  ['list', list],
  ['hide', (call) => mark(call, 1)],
  ['unhide', (call) => mark(call, 0)],
  ['export', exportCsv],
]);

/** Refuses to make an empty database, which would look like lost entries. */
export async function openExisting(settings: Settings): Promise<Database> {
  const file = sqliteFile(settings.data);
  if (!settings.databaseUrl && !existsSync(file)) {
    throw new Error(
      `kostky: there is no database at ${file}. Pass the server's --data, --config or DATABASE_URL.`,
    );
  }
  return openDatabase(settings, createLogger('silent'));
}
