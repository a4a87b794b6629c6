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

/** A spreadsheet may also split at the other separator, and ignore quotes there. */
const SEPARATORS = {
  comma: { delimiter: ',', other: /;(?=[\s"]*[=+@-])/g },
  semicolon: { delimiter: ';', other: /,(?=[\s"]*[=+@-])/g },
};

/** Every entry in the order of arrival. With a limit, a period or a date, the board's ranking instead. */
export async function entriesCsv(
  db: Sql,
  board: Board | undefined,
  { separator = 'comma', ...query }: Query & { separator?: string },
): Promise<Readable> {
  if (separator !== 'comma' && separator !== 'semicolon')
    throw badQuery('"separator" must be "comma" or "semicolon".');
  const { delimiter, other } = SEPARATORS[separator];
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
  const cast = { string: (text: string) => text.replace(other, "$&'") };
  // An error reaches the reader of the last stream.
  return pipeline(rows, stringify({ ...OPTIONS, columns, delimiter, cast }), () => {});
}
