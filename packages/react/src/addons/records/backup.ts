// The exported file; docs/saves.md describes it. A released version never changes: add a new one beside it.
import * as v from 'valibot';
import type { PreferenceChanges } from '../../core.ts';
import { findReplay, verifyReplay } from '../../engine.ts';
import { dateSchema, readJson, type StoredPreferences } from '../storage/formats.ts';
import { isSame, usablePreferences } from '../saves/preference-entries.ts';
import { createEntry, type Entry } from '../storage/entry.ts';

const FORMAT = 'kostky-records';
const VERSION = 1;
export const MAX_BACKUP_BYTES = 100_000_000;
/** How long verifying may block the main thread at a time. */
const SLICE_MS = 30;

type Game = Pick<Entry, 'date' | 'assisted' | 'replay'>;

type Marks = Record<string, number>;

export interface Backup {
  /** The games that were not known yet, with the figures that their replays give. */
  entries: Entry[];
  known: number;
  damaged: number;
  preferences: PreferenceChanges;
  /** High marks by name, such as the strongest bot beaten. */
  marks: Marks;
  /** Some of the file's preferences could not be read. */
  lostPreferences: boolean;
}

export type BackupFault = 'notBackup' | 'cutOff' | 'newerBackup';

/** The file has no figures of games, since a reader could not trust them. A reader that knows no `marks` skips them. */
export function writeBackup(
  games: readonly Game[],
  preferences: PreferenceChanges,
  marks: Marks = {},
): string {
  const kept = games.flatMap(({ date, assisted, replay }) => (replay ? [{ date, assisted, replay }] : []));
  const file = {
    format: FORMAT,
    version: VERSION,
    preferences,
    ...(Object.keys(marks).length && { marks }),
    games: kept,
  };
  return `${JSON.stringify(file, null, 2)}\n`;
}

/** Drops what mail and editors add: text around the JSON, quoting marks, line wraps and curly quotes. */
function clean(text: string): string {
  return text
    .slice(Math.max(0, text.indexOf('{')), text.lastIndexOf('}') + 1 || undefined)
    .replace(/^[> \t]+/gm, '')
    .replace(/[\r\n\p{Cf}]+/gu, '')
    .replace(/\u00A0/g, ' ')
    .replace(/[“”„]/g, '"');
}

/** Reads an exported file, and plays every replay in it that is not among `knownReplays`. */
export async function readBackup(
  text: string,
  knownReplays: Iterable<string | null>,
): Promise<Backup | BackupFault> {
  const head = v.looseObject({ format: v.literal(FORMAT), version: v.number() });
  const file = readJson(head, text) ?? readJson(head, clean(text));
  if (!file) return text.includes(FORMAT) ? 'cutOff' : 'notBackup';
  if (file.version > VERSION) return 'newerBackup';
  if (file.version !== VERSION || !Array.isArray(file.games)) return 'cutOff';

  const stated: StoredPreferences = Object(file.preferences);
  const preferences = usablePreferences(stated);
  const lostPreferences = !isSame(preferences, stated);
  const mark = v.pipe(v.number(), v.safeInteger(), v.minValue(1));
  const marks = Object.fromEntries(
    Object.entries(Object(file.marks) as Marks).filter(([, value]) => v.is(mark, value)),
  );
  const backup: Backup = { entries: [], known: 0, damaged: 0, marks, preferences, lostPreferences };
  const schema = v.object({ date: dateSchema(), assisted: v.boolean(), replay: v.string() });
  const seen = new Set(knownReplays);

  function take(item: unknown): void {
    const game = v.safeParse(schema, item);
    if (!game.success) return void backup.damaged++;
    const { date, assisted } = game.output;
    const replay = findReplay(game.output.replay);
    if (seen.has(replay)) return void backup.known++;
    const played = verifyReplay(replay);
    if (!played.ok) return void backup.damaged++;
    seen.add(replay);
    // A date from a wrong clock would head the recent games for ever.
    const notInFuture = new Date(Math.min(Date.parse(date), Date.now()));
    backup.entries.push(
      createEntry(played.value.options, { ...played.value, replay, assisted }, notInFuture),
    );
  }

  let sliceEnd = performance.now() + SLICE_MS;
  for (const item of file.games) {
    take(item);
    if (performance.now() < sliceEnd) continue;
    await new Promise((resolve) => setTimeout(resolve));
    sliceEnd = performance.now() + SLICE_MS;
  }
  return backup;
}
