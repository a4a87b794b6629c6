import type { Metrics } from './metrics.ts';
import { Refusal } from './refusal.ts';
import type { Database } from './storage/database.ts';
import { latestEntries } from './storage/entries.ts';
import { topEntries } from './storage/rankings.ts';
import { writeSetting } from './storage/settings.ts';

/** A database that knows whether its last change failed. */
export interface MonitoredDatabase extends Database {
  lastChangeFailed(): boolean;
}

export function monitor(database: Database, metrics: Metrics): MonitoredDatabase {
  let failed = false;
  return {
    ...database,
    lastChangeFailed: () => failed,
    change(key, work) {
      const start = performance.now();
      const result = database.change(key, work);
      result.then(
        () => {
          failed = false;
          metrics.timeDatabase('change', performance.now() - start);
        },
        (error) => (failed ||= !(error instanceof Refusal)),
      );
      return result;
    },
  };
}

/** Throws if the server cannot serve entries. */
export async function checkHealth(database: MonitoredDatabase): Promise<void> {
  const error = database.fatalError();
  if (error) throw error;
  const [latest] = await latestEntries(database.db, 1);
  await topEntries(database.db, latest?.board ?? '', 1);
  // A full disk still answers reads. And an unhealthy server may get no entry that would show its recovery.
  if (database.lastChangeFailed()) {
    await database.change('health', (db) => writeSetting(db, 'health', `${Date.now()}`));
  }
}
