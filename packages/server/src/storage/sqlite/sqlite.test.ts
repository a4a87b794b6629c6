import { execFileSync } from 'node:child_process';
import { chmodSync, readdirSync, readFileSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import Sqlite from 'libsql';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { resolveConfig } from '../../config.ts';
import { startServer } from '../../index.ts';
import { createLogger } from '../../log.ts';
import { mountHandler } from '../../testing/databases.ts';
import { tempFolder } from '../../testing/process.ts';
import { visitor } from '../../testing/visitor.ts';
import { openDatabase } from '../database.ts';
import { writeSetting } from '../settings.ts';
import { sqliteFile } from './file.ts';

const PAGE_BYTES = 4096;

const start = (data: string) => startServer({ data, port: 0, online: false, logLevel: 'silent' });

async function open(data = tempFolder()) {
  const database = await openDatabase(resolveConfig({ data }), createLogger('silent'));
  onTestFinished(database.close);
  const names = async () =>
    (await database.db.selectFrom('kostky_settings').select('name').execute()).map(({ name }) => name).sort();
  const write = (name: string) => database.change(name, (db) => writeSetting(db, name, ''));
  return { ...database, file: sqliteFile(data), names, write };
}

/** Stands for another program. */
function connect(file: string) {
  const connection = new Sqlite(file);
  onTestFinished(() => void connection.close());
  return connection;
}

async function siteWithEntry(name = 'Eva') {
  const data = tempFolder();
  const handler = mountHandler({ data });
  const eva = visitor(handler);
  const { entry } = await eva.enter({ name });
  return { data, file: sqliteFile(data), handler, eva, entry };
}

/** In a process of its own, since closing a file here would end this process's locks on it. */
function filesWith(text: string, folder: string): string[] {
  const search =
    'process.stdout.write(`${fs.readFileSync(process.argv[1]).includes(process.argv[2]) || ""}`)';
  return readdirSync(folder)
    .filter((name) => statSync(join(folder, name)).size > 0 && !name.endsWith('-shm'))
    .filter((name) => execFileSync(process.execPath, ['-e', search, join(folder, name), text]).length > 0);
}

describe('a change', () => {
  it('waits for the disk, and shares its commit with those that came with it', async () => {
    const { change, write, names, file } = await open();
    await Promise.all(Array.from({ length: 50 }, (_, index) => write(`${index}`)));

    expect(await names()).toHaveLength(50);
    // Each commit adds at least a page to the WAL.
    expect(statSync(`${file}-wal`).size / PAGE_BYTES).toBeLessThan(5);
    const { rows } = await change('', (db) => sql`pragma synchronous`.execute(db));
    expect(rows).toEqual([{ synchronous: 2 }]);
  });

  it('is neither seen nor confirmed before its group has committed', async () => {
    const { change, write, names } = await open();
    const confirmed = vi.fn();
    const first = write('first').then(confirmed);
    const seen = await change('', async () => [await names(), confirmed.mock.calls.length]);
    await first;
    expect([seen, await names()]).toEqual([[[], 0], ['first']]);
  });

  it('that fails is undone, and the rest of its group stays', async () => {
    const { change, write, names } = await open();
    const failing = async (db) => {
      await writeSetting(db, 'undone', '');
      await db.insertInto('kostky_settings').values({ name: 'a', value: '' }).execute();
    };
    const results = await Promise.allSettled([write('a'), change('', failing), write('b')]);
    expect(results.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
    expect(await names()).toEqual(['a', 'b']);
  });

  it('is not confirmed if a full disk undoes its group', async () => {
    const { change, write, names } = await open();
    await change('', (db) => sql`pragma max_page_count = 20`.execute(db));
    const large = (db) =>
      db
        .insertInto('kostky_hidden_players')
        .values({ player: 'x'.repeat(1e6) })
        .execute();
    const results = await Promise.allSettled([write('a'), change('', large), write('b')]);

    expect(results).toMatchObject(Array(3).fill({ reason: { code: 'SQLITE_FULL' } }));
    await write('c');
    expect(await names()).toEqual(['c']);
  });

  it('holds the lock that keeps other processes from writing and from checkpoints', async () => {
    const data = tempFolder();
    const { change, eraseDeleted, write, names, file } = await open(data);
    const lock = connect(`${file}-lock`);
    await change('', async () => expect(() => lock.exec('begin exclusive')).toThrow('locked'));

    lock.exec('begin exclusive');
    const done = vi.fn();
    const waiting = Promise.all([eraseDeleted().then(done), write('a').then(done)]);
    for (let read = 0; read < 100; read++) await names();
    expect(done).not.toHaveBeenCalled();
    lock.exec('rollback');
    await waiting;
    expect(await names()).toEqual(['a']);
  });
});

it('while another program locks the database, lists are served, and afterwards entries too', async () => {
  const { file, eva } = await siteWithEntry();
  const { replay } = await eva.play();
  const other = connect(file);
  other.exec('begin immediate');
  const sending = eva.send(replay);
  expect((await Promise.race([sending, eva.list()])).status).toBe(200);
  expect((await sending).status).toBe(503);

  other.exec('rollback');
  expect((await eva.send(replay)).status).toBe(201);
});

describe("a deleted player's name", () => {
  it('is in no file once the answer has come', async () => {
    const { data, eva } = await siteWithEntry('Žofie Tajná');
    expect(filesWith('Žofie Tajná', data)).not.toEqual([]);
    await eva.call('DELETE', '/api/players/me');
    expect(filesWith('Žofie Tajná', data)).toEqual([]);
  });

  it('is erased later if a backup is reading it', async () => {
    const { data, file, eva } = await siteWithEntry('Žofie Tajná');
    const backup = connect(file);
    backup.exec('begin; select count(*) from kostky_entries');
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(() => void vi.useRealTimers());
    expect((await eva.call('DELETE', '/api/players/me')).status).toBe(204);
    expect(filesWith('Žofie Tajná', data)).not.toEqual([]);

    backup.exec('rollback');
    vi.advanceTimersByTime(2000);
    await eva.enter();
    expect(filesWith('Žofie Tajná', data)).toEqual([]);
  });
});

describe('the file', () => {
  const patch = (file: string, edit: (bytes: Buffer) => unknown) => {
    const bytes = readFileSync(file);
    edit(bytes);
    writeFileSync(file, bytes);
  };

  it.each([
    ['is empty', (file) => truncateSync(file, 0)],
    ['is cut short', (file) => truncateSync(file, 3 * PAGE_BYTES)],
    ['is no database', (file) => writeFileSync(file, 'text '.repeat(1000))],
    ['has a damaged page', (file) => patch(file, (bytes) => bytes.fill(0xff, bytes.length - PAGE_BYTES))],
  ])('that %s stops the start, and is left as it is', async (_, damage) => {
    const { data, file, handler } = await siteWithEntry();
    await handler.close();
    damage(file);
    const before = readFileSync(file);
    await expect(start(data)).rejects.toThrow(
      /kostky.sqlite cannot be opened: it is damaged .* Restore a backup/,
    );
    expect(readFileSync(file).equals(before)).toBe(true);
  });

  it('that is read-only stops the start', async () => {
    const { data, file, handler } = await siteWithEntry();
    await handler.close();
    // Permissions do not bind root. An unknown write version in the header does.
    if (process.getuid?.() === 0) patch(file, (bytes) => (bytes[18] = 3));
    else chmodSync(file, 0o444);
    await expect(start(data)).rejects.toThrow(/it is read-only .* Let the server's user write/);
  });

  it.skipIf(process.platform === 'win32')('is private, and takes no entry once it was removed', async () => {
    const { data, file, eva } = await siteWithEntry();
    expect([file, `${file}-wal`].map((path) => statSync(path).mode & 0o777)).toEqual([0o600, 0o600]);
    rmSync(file);
    expect((await eva.enter()).status).toBe(503);
    expect((await eva.call('GET', '/healthz')).status).toBe(503);
    await expect(start(data)).rejects.toThrow('only its WAL is left');
  });

  it('that gets damaged under the server fails the health check', async () => {
    const { file, eva } = await siteWithEntry();
    expect((await eva.call('GET', '/healthz')).status).toBe(200);
    connect(file).exec(`pragma writable_schema = on;
      update sqlite_schema set rootpage = 9999 where name = 'kostky_bests'; pragma schema_version = 99`);
    expect((await eva.call('GET', '/healthz')).status).toBe(503);
    expect((await eva.list()).status).toBe(503);
  });

  it('may hold a name that is not UTF-8', async () => {
    const { file, eva, entry } = await siteWithEntry();
    connect(file).exec(`update kostky_entries set name = cast(x'8e6f666965' as text)`);
    expect((await eva.list()).entries).toMatchObject([{ name: '\ufffdofie' }]);
    expect((await eva.call('GET', `/api/entries/${entry.id}/replay`)).status).toBe(200);
  });
});
