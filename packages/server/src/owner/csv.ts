import { pipeline, type Readable } from 'node:stream';
import { stringify } from 'csv-stringify';
import { readLimit, readRanking, type Query } from '../leaderboard/listing.ts';
import type { Board } from '../config.ts';
import { badQuery } from '../http/query.ts';
import { allEntries } from '../storage/entries.ts';
import { topEntries } from '../storage/rankings.ts';
import type { Sql, StoredEntry } from '../storage/tables.ts';

const COLUMNS = ['id', 'board', 'name', 'score', 'lines', 'elapsedMs', 'at', 'day', 'player', 'hidden'];

/** Without the byte order mark, Excel garbles accents. */
const OPTIONS = { header: true, bom: true, escape_formulas: true, quoted_string: true };

/** A spreadsheet may also split at semicolons, and ignore quotes there. */
const escapeParts = (text: string): string => text.replace(/;(?=[\s"]*[=+@-])/g, ";'");

/** Every entry in the order of arrival. With a limit, a period or a date, the board's ranking instead. */
export async function entriesCsv(db: Sql, board: Board | undefined, query: Query): Promise<Readable> {
  const isRanked = Boolean(query.limit || query.period || query.date);
  if (isRanked && !board) throw badQuery('A limit, a period and a date need a board.');
  const entries: Iterable<StoredEntry> | AsyncIterable<StoredEntry & { ban: string | null }> =
    isRanked && board
      ? await topEntries(db, readRanking(board, query, Date.now()), readLimit(query))
      : allEntries(db, board?.name);

  async function* rows(): AsyncGenerator<object> {
    let rank = 0;
    for await (const entry of entries) {
      const hidden = 'ban' in entry && entry.ban ? 1 : entry.hidden;
      const at = new Date(entry.received_at).toISOString();
      yield { ...entry, rank: ++rank, elapsedMs: entry.elapsed_ms, at, hidden };
    }
  }
  const columns = isRanked ? ['rank', ...COLUMNS] : COLUMNS;
  // An error reaches the reader of the last stream.
  return pipeline(rows, stringify({ ...OPTIONS, columns, cast: { string: escapeParts } }), () => {});
}
