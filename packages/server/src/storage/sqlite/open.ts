import { accessSync, constants, existsSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { sql } from 'kysely';
import type { Logger } from '../../log.ts';
import type { Database, OpenOptions } from '../database.ts';
import { migrate } from '../migrations/migrate.ts';
import type { Sql } from '../tables.ts';
import { connect, isDamage } from './connection.ts';
import { createWriteQueue } from './write-queue.ts';

function explain(error: NodeJS.ErrnoException): string {
  if (isDamage(error)) {
    return `it is damaged (${error.message}). Restore a backup, or move the data folder away to start with no entries`;
  }
  if (/^(EACCES|EPERM|EROFS|SQLITE_READONLY)/.test(error.code ?? '')) {
    return `it is read-only (${error.message}). Let the server's user write to the folder and its files, or choose another --data`;
  }
  return error.message;
}

/** SQLite would open a read-only file, and make its other files read-only too. */
function prepareFolder(file: string): void {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  for (const path of [dirname(file), file, `${file}-wal`, `${file}-shm`, `${file}-lock`]) {
    if (existsSync(path)) accessSync(path, constants.R_OK | constants.W_OK);
  }
}

async function checkPages(db: Sql): Promise<void> {
  const { rows } = await sql<{
    result: string;
  }>`select quick_check as result from pragma_quick_check(1)`.execute(db);
  const result = rows[0]!.result.split('\n').at(-1);
  if (result !== 'ok') throw Object.assign(new Error(result), { code: 'SQLITE_CORRUPT' });
}

/** Reads have a connection of their own, so they see only what is on disk, and never wait for a write. */
export async function openSqlite(
  file: string,
  log: Logger,
  { verify, onQuery }: OpenOptions,
): Promise<Database> {
  const reader = connect(file, onQuery);
  const writer = connect(file);
  const queue = createWriteQueue(writer);
  try {
    prepareFolder(file);
    if (await writer.call('openForWriting')) log.info({ file }, 'created a new database');
    await reader.call('openForReading');
    if (verify) await checkPages(reader.db);
    await queue.write((db) => migrate(db, 'sqlite'));
    // SQLite reports a read-only file only when a statement writes.
    await queue.write((db) => sql`delete from kostky_settings where false`.execute(db));
    // The last process may have died between a deletion and its checkpoint.
    await queue.checkpoint();
  } catch (cause) {
    await reader.close();
    await writer.close();
    throw new Error(`kostky: the database ${file} cannot be opened: ${explain(cause as Error)}.`, { cause });
  }

  const fatalError = (): Error | undefined => reader.fatalError ?? writer.fatalError;
  return {
    db: reader.db,
    change: (_key, work) => queue.write(work),
    // SQLite commits in order.
    betweenChanges: (read) => read(reader.db),
    eraseDeleted: queue.checkpoint,
    fatalError,
    async close() {
      await reader.close();
      await queue.close();
      await writer.close();
    },
  };
}
