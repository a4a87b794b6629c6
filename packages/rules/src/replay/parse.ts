import { WIDTH } from '../board.ts';
import { refuseFault, whole, type OnFault } from '../check.ts';
import { MAX_BATCH_ROWS } from '../garbage.ts';
import { MODE_NAMES } from '../modes.ts';
import { MOVES } from '../moves.ts';
import { resolveOptions } from '../options.ts';
import { refuse } from '../result.ts';
import { builtInName, RULES_NAMES, type Rules, type RulesName } from '../rules.ts';
import type { Action, GameOptions, ResolvedOptions, Result } from '../types.ts';
import {
  CHECK_LENGTH,
  FIELD_COUNT,
  GARBAGE_CODE,
  K1,
  K2,
  MAX_LENGTH,
  withCheck,
  type Format,
} from './format.ts';
import { cleanText, readJson, readNumbers } from './text.ts';

/** The options of a replay, with the defaults filled in and built-in rules given by name. */
export interface ReplayOptions extends Omit<ResolvedOptions, 'rules'> {
  readonly rules: RulesName | Rules;
}

/** Thrown for what a later release may add without a new version of the format. */
class NewerContent extends Error {}

function readFields(text: unknown): Result<string[]> {
  if (typeof text !== 'string') return refuse('notReplay', 'A replay must be text.');
  if (text.length > MAX_LENGTH) return refuse('tooLong', 'The text is longer than a replay can be (2 MB).');
  const replay = cleanText(text);
  const version = /^K([1-9]\d{0,5})(\.|$)/.exec(replay)?.[1];
  if (!version) return refuse('notReplay', 'This is not a replay; one begins with "K1." or "K2.".');
  if (+version > K2.version) {
    return refuse('newerVersion', `The replay has version ${version}; update kostky to read it.`);
  }
  const fields = replay.split('.', FIELD_COUNT + 1);
  if (
    fields.length < FIELD_COUNT ||
    (fields.length === FIELD_COUNT && fields.at(-1)!.length < CHECK_LENGTH)
  ) {
    return refuse('cutOff', 'The end of the replay is missing; copy the whole text.');
  }
  if (replay !== withCheck(fields.slice(0, FIELD_COUNT - 1).join('.'))) {
    return refuse('mistyped', 'The replay does not match its check; copy it again, with nothing added.');
  }
  return { ok: true, value: fields };
}

/** The options that stand in the fourth field. */
function readFurtherOptions(field: string, format: Format): object {
  const value = readJson(field);
  if (format === K1) {
    if (Object(value).hold !== undefined) throw new Error('version 1 has no held piece');
    return { setup: value };
  }
  if (value !== Object(value) || Array.isArray(value)) throw new Error('its further options are missing');
  return value as object;
}

/** The options as the text states them, not yet checked. */
function readOptions([, settings, seed, further, custom]: string[], format: Format): GameOptions {
  const numbers = readNumbers(settings!);
  if (numbers.length !== 4 || !seed) throw new Error('its settings are not all there');
  const [rules, mode, startLevel, gravity] = numbers as [number, number, number, number];
  if (!rules === !custom) throw new Error('it must have either built-in or custom rules');
  if (rules > RULES_NAMES.length || mode >= MODE_NAMES.length) throw new NewerContent('rule set or mode');
  const basic = {
    rules: rules ? RULES_NAMES[rules - 1] : readJson(custom!),
    mode: MODE_NAMES[mode],
    seed: readJson(seed),
    startLevel,
    gravity: [false, true][gravity] ?? gravity,
  };
  const others = readFurtherOptions(further!, format);
  if (Object.keys(basic).some((name) => name in others)) throw new Error('it states an option twice');
  return { ...basic, ...others } as GameOptions;
}

/**
 * Reads the field of a replay that holds its actions. They begin with `start`.
 * @throws If it is written wrongly.
 */
export function readActions(digits: string, { codes, maxMs }: Format): Action[] {
  const numbers = readNumbers(digits);
  const lastWaitMs = numbers.pop();
  if (lastWaitMs === undefined) throw new Error('the time after the last move is missing');
  const actions: Action[] = [{ type: 'start' }];
  const moves = MOVES.map((type): Action => ({ type }));
  // Waits repeat, and an object for each would keep the collector busy in a long game.
  const ticks = new Map<number, Action>();
  let totalMs = lastWaitMs;
  for (let index = 0; index < numbers.length; index++) {
    const ms = Math.floor(numbers[index]! / codes);
    const code = numbers[index]! % codes;
    totalMs += ms;
    if (ms) actions.push(ticks.get(ms) ?? ticks.set(ms, { type: 'tick', ms }).get(ms)!);
    if (code > GARBAGE_CODE) throw new NewerContent('action');
    if (code === GARBAGE_CODE) {
      const rows = whole(1, MAX_BATCH_ROWS)(numbers[++index], 'garbage.rows');
      const hole = whole(0, WIDTH - 1)(numbers[++index], 'garbage.hole');
      actions.push({ type: 'garbage', rows, hole });
    } else {
      actions.push(moves[code]!);
    }
  }
  if (totalMs > maxMs) throw new Error('it lasts longer than a game can');
  if (lastWaitMs) actions.push({ type: 'tick', ms: lastWaitMs });
  return actions;
}

/** The first release wrote these parts of a live page's options unchecked, with whatever slips they had. */
const forgiveFirstRelease: OnFault = (fault) => {
  if (!/^options\.(rules|setup\.active)\./.test(fault.name)) refuseFault(fault);
};

const expectNewerOptions: OnFault = (fault) => {
  if (fault.unknownField) throw new NewerContent('option');
  refuseFault(fault);
};

/** Runs a step that may throw, and makes a refusal of its error. */
export function attempt<T>(step: () => T, reason: string, lead: string): Result<T> {
  try {
    return { ok: true, value: step() };
  } catch (error) {
    if (error instanceof NewerContent) {
      return refuse('newerVersion', `The replay has a newer ${error.message}; update kostky to read it.`);
    }
    const cause = error instanceof Error ? error.message : 'it cannot be read';
    return refuse(reason, `${lead}: ${cause.replace(/^kostky: |\.$/g, '')}.`);
  }
}

/**
 * Reads a replay without playing it: `actions.reduce(reduce, createGame(options))` is the game.
 * Never throws. The reasons for a refusal are `notReplay`, `tooLong`, `newerVersion`, `cutOff`, `mistyped`,
 * `malformed` and `badOptions`.
 */
export function parseReplay(text: string): Result<{ options: ReplayOptions; actions: Action[] }> {
  const fields = readFields(text);
  if (!fields.ok) return fields;
  const format = fields.value[0] === 'K1' ? K1 : K2;
  const content = attempt(
    () => ({ stated: readOptions(fields.value, format), actions: readActions(fields.value[5]!, format) }),
    'malformed',
    'The replay was written wrongly',
  );
  if (!content.ok) return content;
  const { stated, actions } = content.value;
  const resolved = attempt(
    () => resolveOptions(stated, format === K1 ? forgiveFirstRelease : expectNewerOptions),
    'badOptions',
    'The replay has impossible options',
  );
  if (!resolved.ok) return resolved;
  const { rules } = resolved.value;
  return { ok: true, value: { options: { ...resolved.value, rules: builtInName(rules) ?? rules }, actions } };
}
