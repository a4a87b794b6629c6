// Entries that arrive together are stored with one statement for each table, and one wait for the disk.
import { sql } from 'kysely';
import { batched } from '../batch.ts';
import type { Append, Feed } from '../feed/feed.ts';
import { withGivenName, type Names } from '../players/players.ts';
import { updateBests } from '../storage/entries.ts';
import type { Sql, StoredEntry } from '../storage/tables.ts';

const MAX_BATCH = 32;

export type NewEntry = Omit<StoredEntry, 'seq' | 'hidden' | 'approved'> & { replay: string };

/** `taken` means that an entry with this id exists. */
type Outcome = StoredEntry | 'taken' | 'banned';

export type EntryWriter = (entry: NewEntry) => Promise<Outcome>;

interface Sender {
  names: Names | undefined;
  hidden: 0 | 1;
  banned: 0 | 1;
}

async function readSenders(db: Sql, players: string[]): Promise<Map<string, Sender>> {
  const { rows } = await sql<Names & Omit<Sender, 'names'>>`
    with senders (id) as (values ${sql.join(players.map((id) => sql`(${id})`))})
    select senders.id, name, given_name, approved_name,
      (select count(*) from kostky_hidden_players where player = senders.id) as hidden,
      (select count(*) from kostky_bans where player = senders.id) as banned
    from senders left join kostky_players on kostky_players.id = senders.id`.execute(db);
  return new Map(
    rows.map(({ hidden, banned, ...names }) => [
      names.id,
      { names: names.name ? names : undefined, hidden, banned },
    ]),
  );
}

async function saveNames(db: Sql, names: Names[]): Promise<void> {
  if (names.length === 0) return;
  await db
    .insertInto('kostky_players')
    .values(names)
    .onConflict((conflict) =>
      conflict.column('id').doUpdateSet({ name: sql`excluded.name`, given_name: sql`excluded.given_name` }),
    )
    .execute();
}

async function store(db: Sql, append: Append, entries: NewEntry[]): Promise<Outcome[]> {
  const senders = await readSenders(db, [...new Set(entries.map(({ player }) => player))]);
  const drafts = entries.map((entry) => {
    const sender = senders.get(entry.player)!;
    const names = withGivenName(entry.player, sender.names, entry.name);
    const approved = names.name === names.approved_name ? (1 as const) : (0 as const);
    return { sender, names, row: { ...entry, name: names.name, approved, hidden: sender.hidden } };
  });
  const allowed = drafts.filter(({ sender }) => !sender.banned);
  if (allowed.length === 0) return entries.map(() => 'banned');

  const inserted = await db
    .insertInto('kostky_entries')
    .values(allowed.map(({ row }) => row))
    .onConflict((conflict) => conflict.column('id').doNothing())
    .returning(['id', 'seq'])
    .execute();
  const seqs = new Map(inserted.map(({ id, seq }) => [id, seq]));

  const newNames = new Map<string, Names>();
  const outcomes = drafts.map(({ sender, names, row }): Outcome => {
    if (sender.banned) return 'banned';
    const seq = seqs.get(row.id);
    // Of two entries with one id, the first was stored.
    seqs.delete(row.id);
    if (seq === undefined) return 'taken';
    if (names !== sender.names) newNames.set(names.id, names);
    return { ...row, seq };
  });

  const stored = outcomes.filter((outcome) => typeof outcome === 'object');
  if (stored.length === 0) return outcomes;
  await saveNames(db, [...newNames.values()]);
  await updateBests(
    db,
    stored.filter(({ hidden }) => !hidden),
  );
  await append('entry', ...stored.map(({ id }) => id));
  return outcomes;
}

/** The name of an entry becomes its player's name. Their earlier entries keep theirs. */
export const createEntryWriter = (feed: Feed): EntryWriter =>
  batched(
    (entries: NewEntry[]) =>
      feed.change(
        entries.map(({ player }) => player),
        (db, append) => store(db, append, entries),
      ),
    MAX_BATCH,
  );
