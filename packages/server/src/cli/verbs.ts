// The owner's commands. They work on the database itself, also while the server runs.
import { pipeline } from 'node:stream/promises';
import type { Board, Settings } from '../config.ts';
import { openBoards } from '../leaderboard/boards.ts';
import { readLimit, readRanking, type Query } from '../leaderboard/listing.ts';
import { createLogger } from '../log.ts';
import { createLinkToken } from '../owner/auth.ts';
import { entriesCsv } from '../owner/csv.ts';
import { moderate, type Moderation } from '../owner/moderation.ts';
import { Refusal } from '../refusal.ts';
import { openDatabase, type Database } from '../storage/database.ts';
import { latestEntries } from '../storage/entries.ts';
import { moveToPostgres } from '../storage/move.ts';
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

async function boardOf({ settings, database, subject }: CommandContext): Promise<Board | undefined> {
  if (!subject) return undefined;
  return openBoards(database, settings.boards)
    .find(subject)
    .catch((cause: Error) => {
      throw new Error(`kostky: ${cause.message} For the boards of your config, pass --config.`, { cause });
    });
}

async function list(context: CommandContext): Promise<void> {
  const {
    database: { db },
    flags,
  } = context;
  const board = await boardOf(context);
  const limit = readLimit(flags);
  const ranking = board && readRanking(board, flags, Date.now());
  if (!ranking && (flags.period || flags.date)) throw new Error('kostky: --period and --date need a board.');
  const entries = await (ranking ? topEntries(db, ranking, limit) : latestEntries(db, limit));
  printTable(
    [ranking ? 'rank' : 'board', 'id', 'score', 'lines', 'seconds', 'at', 'name'],
    entries.map((entry, index) => [
      ranking
        ? `${index + 1}`
        : `${entry.board}${'ban' in entry && entry.ban ? ' (banned)' : ''}${entry.hidden ? ' (hidden)' : ''}`,
      ...[entry.id, entry.score, entry.lines, entry.elapsed_ms / 1000].map(String),
      timeOf(entry),
      entry.name,
    ]),
  );
}

const entryOf = ({ database, settings, subject = '' }: CommandContext): Promise<Moderation> =>
  moderate(database, settings, subject.trim().toLowerCase()).catch((cause) => {
    if (!(cause instanceof Refusal)) throw cause;
    throw new Error('kostky: give the id of an entry. "kostky-server list" shows them.', { cause });
  });

async function changeVisibility(context: CommandContext, isHidden: boolean): Promise<void> {
  const { entry, setHidden } = await entryOf(context);
  const count = await setHidden(isHidden, context.flags.player);
  console.log(
    `${isHidden ? 'Hid' : 'Brought back'} ${count} ${count === 1 ? 'entry' : 'entries'} of ${entry.name}.`,
  );
  if (isHidden && context.flags.player)
    console.log('New entries of this player are hidden too, until "unhide --player".');
}

async function changeBan(context: CommandContext, isBanned: boolean): Promise<void> {
  const { entry, ban, liftBan } = await entryOf(context);
  await (isBanned ? ban() : liftBan());
  console.log(`${entry.name} is ${isBanned ? 'banned' : 'no longer banned'}.`);
}

async function exportCsv(context: CommandContext): Promise<void> {
  const { limit, period, date } = context.flags;
  if ((limit || period || date) && !context.subject)
    throw new Error('kostky: --limit, --period and --date need a board.');
  const csv = await entriesCsv(context.database.db, await boardOf(context), context.flags);
  await pipeline(csv, process.stdout).catch((error) => {
    // The reader, such as `head`, has closed the pipe.
    if (error.code !== 'EPIPE') throw error;
  });
}

async function printOwnerLink({
  settings: { host, port },
  database,
  subject,
}: CommandContext): Promise<void> {
  const ownHost = ['0.0.0.0', '::'].includes(host) ? '127.0.0.1' : host;
  const site = subject ?? `http://${ownHost.includes(':') ? `[${ownHost}]` : ownHost}:${port}`;
  if (!/^https?:\/\/[^\s?#]+$/i.test(site))
    throw new Error("kostky: give the server's address, such as https://example.org.");
  console.log(`${site.replace(/\/+$/, '')}/api/owner/#${await createLinkToken(database)}`);
}

async function move({ settings, database }: CommandContext): Promise<void> {
  if (!settings.databaseUrl)
    throw new Error('kostky: set DATABASE_URL to the PostgreSQL database that gets the data.');
  const target = await openDatabase(settings, createLogger('silent'), { verify: true, patient: true });
  const counts = await moveToPostgres(database, target).finally(() => target.close());
  printTable(
    ['table', 'rows'],
    Array.from(counts, ([table, count]) => [table, `${count}`]),
  );
  console.log(`\nStart the server with this DATABASE_URL. ${sqliteFile(settings.data)} stays as a backup.`);
}

/** It reads SQLite although there is a `databaseUrl`. */
export const MOVE_VERB = 'move-to-postgres';

export const VERBS = new Map<string, (context: CommandContext) => Promise<void>>([
  ['list', list],
  ['hide', (context) => changeVisibility(context, true)],
  ['unhide', (context) => changeVisibility(context, false)],
  ['ban', (context) => changeBan(context, true)],
  ['unban', (context) => changeBan(context, false)],
  ['export', exportCsv],
  ['owner-link', printOwnerLink],
  [MOVE_VERB, move],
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
