// Turns an attribute's text into a prop's value. Whether the game can use that value is checked later.
import { ADDON_NAMES, ADDONS, type AddonName } from './addons.ts';
import type { Properties } from './screen-types.ts';

export type PropertyName = keyof Properties;

type Host = Pick<HTMLElement, 'localName'>;

/** Throws an error that says what the text should be. */
type Reader = (text: string, name: PropertyName) => unknown;

/** As HTML and template languages write them. A template's missing value leaves the default. */
const FLAGS = new Map<string, boolean | undefined>([
  ...['', 'true', '1', 'on', 'yes'].map((text) => [text, true] as const),
  ...['false', '0', 'off', 'no'].map((text) => [text, false] as const),
  ...['null', 'undefined', 'none', 'nil'].map((text) => [text, undefined] as const),
]);

function refuse(allowed: string, text: string): never {
  throw new Error(`It must be ${allowed}, not ${JSON.stringify(text)}.`);
}

const isJson = (text: string): boolean => text.startsWith('{');

const word: Reader = (text) => text;
const number: Reader = (text) => (text && !Number.isNaN(+text) ? +text : refuse('a number', text));

const json =
  (opening: string, kind: string) =>
  (text: string): unknown => {
    try {
      if (text.startsWith(opening)) return JSON.parse(text);
    } catch {
      // The refusal below says more than the parser does.
    }
    refuse(`a JSON ${kind}, with its names in double quotes`, text);
  };

const object = json('{', 'object');
const list = json('[', 'list');

const wordOrObject: Reader = (text) => (isJson(text) ? object(text) : text);

const flagOr =
  (other: Reader): Reader =>
  (text, name) => {
    const lower = text.toLowerCase();
    if (lower === attributeOf(name) || lower === name.toLowerCase()) return true;
    return FLAGS.has(lower) ? FLAGS.get(lower) : other(text, name);
  };

const flag = flagOr((text) => refuse('empty, true or false', text));

/** Players' data is stored under any other text, even under `off`. */
const saves: Reader = (text, name) => (/^(true|false)?$/.test(text) ? flag : wordOrObject)(text, name);

function addon(name: AddonName): Reader {
  if (name === 'saves') return saves;
  if (ADDONS[name].textProp) return flagOr(wordOrObject);
  return flagOr((text) => (isJson(text) ? object(text) : refuse('empty, or its props as JSON', text)));
}

const readersOf = (reader: Reader, names: PropertyName[]): object =>
  Object.fromEntries(names.map((name) => [name, reader]));

/** A property has one reader in all tags. One that is not listed is a word. */
const READERS: Partial<Record<PropertyName, Reader>> = {
  rules: wordOrObject,
  skin: wordOrObject,
  ...readersOf(number, ['startLevel', 'countdownMs', 'strength', 'firstTo', 'limit', 'player']),
  ...readersOf(object, ['goal', 'setup', 'messages', 'keys', 'handling', 'puzzle']),
  ...readersOf(list, ['notes', 'names']),
  ...readersOf(flag, [
    'versus',
    'gravity',
    'ghost',
    'patterns',
    'captureEscape',
    'autoStart',
    'autoJoin',
    'ladder',
    'assisted',
    'autoPlay',
    'autoFocus',
    'playFromHere',
    'playable',
  ]),
  ...Object.fromEntries(ADDON_NAMES.map((name) => [name, addon(name)])),
};

export const attributeOf = (name: PropertyName): string => name.replace(/[A-Z]/g, '-$&').toLowerCase();

export const NOT_LOADED = 'It did not load. Serve the whole folder that kostky-game.js came in.';

export function logMistake({ localName }: Host, name: PropertyName, problem: string): void {
  console.error(
    `kostky: <${localName}> ignores its ${attributeOf(name)}. ${problem.replace('kostky: ', '')}`,
  );
}

/** What `read` gives, or nothing if it throws, which is logged. */
export function unlessMistaken<Value>(host: Host, name: PropertyName, read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    logMistake(host, name, (error as Error).message);
  }
}

export const readAttribute = (host: Host, name: PropertyName, text: string): unknown =>
  unlessMistaken(host, name, () => (READERS[name] ?? word)(text.trim(), name));
