import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'libsql';
import { Client } from 'pg';
import type { LeaderboardConfig } from '../index.ts';

/** Fills an empty database from its own kind of dump. */
export async function restore(
  { data, databaseUrl }: Pick<LeaderboardConfig, 'data' | 'databaseUrl'>,
  dump: string,
): Promise<void> {
  if (data) {
    mkdirSync(data, { recursive: true });
    const db = new Sqlite(join(data, 'kostky.sqlite'));
    db.exec(dump);
    db.close();
    return;
  }
  const client = new Client(databaseUrl);
  await client.connect();
  try {
    // Each test has a schema of its own.
    await client.query(dump.replace(/^.*'search_path'.*$/m, '').replaceAll('public.kostky_', 'kostky_'));
  } finally {
    await client.end();
  }
}
