// The exported file; docs/addons.md describes it. A released version never changes: add a new one beside it.
import * as v from 'valibot';
import type { PreferenceChanges } from '../../core.ts';
import { findReplay, verifyReplay } from '../../engine.ts';
import { createEntry, type Entry } from '../../shared/storage/entry.ts';
import {
  dateSchema,
  readJson,
  shallowPreferences,
  type StoredPreferences,
} from '../../shared/storage/formats.ts';
import { isSame, usablePreferences } from '../saves/preference-entries.ts';
import { membersOf, partsOf } from './json-parts.ts';

const FORMAT = 'kostky-records';
const VERSION = 1;
export const MAX_BACKUP_BYTES = 100_000_000;
/** How long verifying may block the main thread at a time. */
const SLICE_MS = 30;
/** The most characters of each part that is parsed at once. A game has room for the longest replay. */
const MAX_LENGTH = { mail: 3_000_000, game: 2_500_000, preferences: 100_000, marks: 10_000, word: 100 };
const MIN_GAME_LENGTH = '{"date":"","assisted":true,"replay":""}'.length;
/** Games are stored in batches of at most this size, so that memory never holds them all. */
const BATCH = { games: 2000, length: 4_000_000 };

/** A saved game has no `outcome`. */
type Game = Pick<Entry, 'date' | 'assisted' | 'replay'> & Partial<Pick<Entry, 'outcome' | 'paused'>>;

type Marks = Record<string, number>;

export interface Backup {
  added: number;
  /** With `false`, the import stopped at the first batch that could not be stored. */
  isStored: boolean;
  known: number;
  damaged: number;
  preferences: PreferenceChanges;
  /** High marks by name, such as the strongest bot beaten. */
  marks: Marks;
  /** Some of the file's preferences could not be read. */
  lostPreferences: boolean;
}

/** Where the games go. */
export interface ImportTarget {
  /** Gives those of the replays that it has already. */
  known: (replays: string[]) => Promise<string[]>;
  /** Says whether the games are stored. */
  add: (entries: Entry[]) => Promise<boolean>;
}

export type BackupFault = 'notBackup' | 'cutOff' | 'newerBackup';

/** The file has no figures of games, since a reader could not trust them. A reader that knows no `marks` skips them. */
export function writeBackup(
  games: readonly Game[],
  preferences: PreferenceChanges,
  marks: Marks = {},
): string {
  const kept = games.flatMap(({ date, assisted, replay, outcome, paused }) =>
    replay ? [{ date, assisted, replay, ...(outcome === null && !paused && { left: true }) }] : [],
  );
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

const readPart = <Data>(
  schema: v.GenericSchema<Data>,
  text = '',
  maxLength = MAX_LENGTH.word,
): Data | undefined => (text.length > maxLength ? undefined : readJson(schema, text));

function readPreferences(text = '{}'): Pick<Backup, 'preferences' | 'lostPreferences'> {
  const stated: StoredPreferences | undefined = readPart(
    v.record(v.string(), v.unknown()),
    text,
    MAX_LENGTH.preferences,
  );
  if (!stated) return { preferences: {}, lostPreferences: text !== 'null' };
  const shallow = shallowPreferences(stated);
  const preferences = usablePreferences(shallow);
  const isWhole = Object.keys(shallow).length === Object.keys(stated).length && isSame(preferences, shallow);
  return { preferences, lostPreferences: !isWhole };
}

function readMarks(text: string | undefined): Marks {
  const stated = readPart(v.record(v.string(), v.any()), text, MAX_LENGTH.marks) ?? {};
  const mark = v.pipe(v.number(), v.safeInteger(), v.minValue(1));
  return Object.fromEntries(Object.entries(stated).filter(([, value]) => v.is(mark, value)));
}

/** Gives a function to await in a long loop, which lets the page run from time to time. */
function createBreaks(): () => Promise<void> | undefined {
  let sliceEnd = performance.now() + SLICE_MS;
  async function rest(): Promise<void> {
    await new Promise((resolve) => setTimeout(resolve));
    sliceEnd = performance.now() + SLICE_MS;
  }
  return () => (performance.now() < sliceEnd ? undefined : rest());
}

type Counts = Pick<Backup, 'added' | 'known' | 'damaged' | 'isStored'>;

async function importGames(json: string, target: ImportTarget): Promise<Counts> {
  const counts: Counts = { added: 0, known: 0, damaged: 0, isStored: true };
  const schema = v.object({
    date: dateSchema(),
    assisted: v.boolean(),
    replay: v.string(),
    left: v.optional(v.boolean()),
  });
  const restIfDue = createBreaks();

  async function store(games: v.InferOutput<typeof schema>[]): Promise<void> {
    const seen = new Set(await target.known(games.map(({ replay }) => replay)));
    const entries: Entry[] = [];
    for (const { date, assisted, replay, left } of games) {
      await restIfDue();
      const played = seen.has(replay) ? undefined : verifyReplay(replay);
      counts[played ? (played.ok ? 'added' : 'damaged') : 'known']++;
      if (!played?.ok) continue;
      seen.add(replay);
      // A date from a wrong clock would stay first among the recent games for ever.
      const notInFuture = new Date(Math.min(Date.parse(date), Date.now()));
      const entry = createEntry(played.value.options, { ...played.value, replay, assisted }, notInFuture);
      entries.push(entry.outcome || left ? entry : { ...entry, paused: true });
    }
    counts.isStored = await target.add(entries);
  }

  const batch: v.InferOutput<typeof schema>[] = [];
  let unrested = 0;
  let length = 0;
  for (const part of partsOf(json)) {
    // Reading the clock costs more than skipping a tiny item does.
    if ((unrested += part.length) > 1000) {
      unrested = 0;
      await restIfDue();
    }
    const game = part.length < MIN_GAME_LENGTH ? undefined : readPart(schema, part, MAX_LENGTH.game);
    if (!game) {
      counts.damaged++;
      continue;
    }
    batch.push({ ...game, replay: findReplay(game.replay) });
    length += part.length;
    if (batch.length < BATCH.games && length < BATCH.length) continue;
    await store(batch.splice(0));
    if (!counts.isStored) return counts;
    length = 0;
  }
  await store(batch);
  return counts;
}

/** Reads an exported file, plays every replay in it that `target` does not know, and adds those games to it. */
export async function importBackup(text: string, target: ImportTarget): Promise<Backup | BackupFault> {
  const isMail = text.length <= MAX_LENGTH.mail && !readJson(v.unknown(), text);
  const file = membersOf(isMail ? clean(text) : text, ['format', 'version', 'preferences', 'marks', 'games']);
  const version = readPart(v.literal(FORMAT), file?.format) && readPart(v.number(), file?.version);
  if (!file || version === undefined) return text.includes(FORMAT) ? 'cutOff' : 'notBackup';
  if (version > VERSION) return 'newerBackup';
  if (version !== VERSION || !file.games?.startsWith('[')) return 'cutOff';
  return {
    ...(await importGames(file.games, target)),
    ...readPreferences(file.preferences),
    marks: readMarks(file.marks),
  };
}
