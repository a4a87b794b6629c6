// A database as the first release wrote it.
import { sql } from 'kysely';
import { expect, onTestFinished, vi } from 'vitest';
import v1 from './database-v1.json';
import { connect, mountHandler, type Storage } from './databases.ts';
import { OWNER_TOKEN, ownerOf } from './people.ts';
import { visitor } from './visitor.ts';

export async function writeVersion1(storage: Storage) {
  const db = connect(storage);
  for (const statement of v1.schema) {
    const own = storage.data ? statement : statement.replace('seq integer', 'seq bigserial');
    await sql.raw(own).execute(db);
  }
  for (const [table, rows] of Object.entries(v1.rows)) await db.insertInto(table).values(rows).execute();
  if (!storage.data)
    await sql`select setval('kostky_entries_seq_seq', max(seq)) from kostky_entries`.execute(db);
  return db;
}

/** Its entries, players and seeds are there, and its entries begin the feed. */
export async function expectVersion1(storage: Storage): Promise<void> {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(v1.now) });
  onTestFinished(() => void vi.useRealTimers());
  const server = mountHandler({ ...storage, ownerToken: OWNER_TOKEN });
  const player = visitor(server, v1);
  for (const [path, answer] of Object.entries(v1.answers))
    expect(await player.call('GET', path)).toMatchObject(answer);
  expect((await player.call('GET', '/api/players/me')).name).toBe('Žofie');
  expect((await player.send(v1.sent)).status).toBe(200);
  const { status, entry } = await player.send(v1.unsent);
  expect(status).toBe(201);
  const { items } = await ownerOf(server).get('feed');
  expect(items.map(({ id }) => id)).toEqual([...v1.rows.kostky_entries, entry].map(({ id }) => id));
}
