import { sql } from 'kysely';
import type { Services } from './services.ts';

/** Throws if the server cannot serve entries. */
export async function checkHealth({ database }: Services): Promise<void> {
  await sql`select 1`.execute(database.db);
}
