// A match as text. docs/replays.md describes the format, and a golden record freezes it.
import { CHECK_LENGTH, FIELD_COUNT, MAX_LENGTH, withCheck } from '../replay/format.ts';
import { attempt } from '../replay/parse.ts';
import { cleanText, readJson, writeJson } from '../replay/text.ts';
import { finishReplay, writeHead } from '../replay/write.ts';
import { refuse } from '../result.ts';
import { gameOptions } from '../selectors.ts';
import type { Result } from '../types.ts';
import { forBoth, MAX_ROUNDS } from './rules.ts';
import type { MatchState } from './state.ts';
import type { Match, MatchOptions, Pair, Player } from './types.ts';

const VERSION = 1;

/** What the replays do not say. */
export interface Settings extends Pick<MatchOptions, 'seed' | 'firstTo' | 'clocks'> {
  rounds: number;
  forfeitedBy: Player | null;
}

const SETTINGS: (keyof Settings)[] = ['seed', 'firstTo', 'clocks', 'rounds', 'forfeitedBy'];

export const currentReplays = ({ games, logs }: MatchState): Pair<string | null> =>
  forBoth((player) =>
    finishReplay(
      writeHead(gameOptions(games[player])) + logs[player].written,
      games[player].elapsedMs - logs[player].atMs,
    ),
  );

/** The match so far as URL-safe text, with both replays of each round, or `null` if that passes 2 MB. */
export function createMatchRecord(state: Match): string | null {
  const match = state as MatchState;
  const { game, firstTo, clocks } = match.options;
  const replays = [...match.earlierReplays, ...currentReplays(match)];
  if (replays.includes(null)) return null;
  const rounds = replays.length / 2;
  const settings: Settings = { seed: game.seed, firstTo, clocks, rounds, forfeitedBy: match.forfeitedBy };
  const text = withCheck([`M${VERSION}`, writeJson(settings), ...replays].join('.'));
  return text.length > MAX_LENGTH ? null : text;
}

/** Takes a record apart. Of the settings it checks only those that are not options. */
export function parseMatchRecord(text: unknown): Result<{ settings: Settings; replays: Pair<string>[] }> {
  if (typeof text !== 'string') return refuse('notMatch', 'The record of a match must be text.');
  if (text.length > MAX_LENGTH) return refuse('tooLong', 'The text is longer than a match can be (2 MB).');
  const record = cleanText(text);
  const version = /^M([1-9]\d{0,5})(\.|$)/.exec(record)?.[1];
  if (!version) return refuse('notMatch', `This is not a match; one begins with "M${VERSION}.".`);
  if (+version > VERSION) {
    return refuse('newerVersion', `The match has version ${version}; update kostky to read it.`);
  }

  // The version and the settings, the replays, the check, and one more to show that there are too many.
  const fields = record.split('.', 2 + 2 * FIELD_COUNT * MAX_ROUNDS + 2);
  const read = attempt(
    () => Object(readJson(fields[1] ?? '')) as Settings,
    'malformed',
    'The match was written wrongly',
  );
  const fieldCount =
    read.ok && Number.isInteger(read.value.rounds) ? 2 + 2 * FIELD_COUNT * read.value.rounds + 1 : NaN;
  if (record !== withCheck(fields.slice(0, -1).join('.'))) {
    const isShort =
      fields.length < 3 ||
      fields.length < fieldCount ||
      (fields.length === fieldCount && fields.at(-1)!.length < CHECK_LENGTH);
    return isShort
      ? refuse('cutOff', 'The end of the match is missing; copy the whole text.')
      : refuse('mistyped', 'The match does not agree with its check; copy it again, with nothing added.');
  }
  if (!read.ok) return read;

  const settings = read.value;
  if (Object.keys(settings).some((name) => !SETTINGS.includes(name as keyof Settings))) {
    return refuse('newerVersion', 'The match has a newer option; update kostky to read it.');
  }
  const { rounds, forfeitedBy } = settings;
  if (fields.length !== fieldCount || rounds < 1 || ![0, 1, null].includes(forfeitedBy)) {
    return refuse('malformed', 'The match was written wrongly: its settings do not fit its replays.');
  }
  const replayAt = (index: number): string =>
    fields.slice(2 + index * FIELD_COUNT, 2 + (index + 1) * FIELD_COUNT).join('.');
  const replays = Array.from({ length: rounds }, (_, round) =>
    forBoth((player) => replayAt(2 * round + player)),
  );
  return { ok: true, value: { settings, replays } };
}
