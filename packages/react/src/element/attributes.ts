// Turns an attribute's text into a prop's value. Whether the game can use that value is checked later.
import { ADDON_NAMES, ADDONS, type AddonName } from './addons.ts';
import type { GameProperties, Properties } from './types.ts';

export type PropertyName = keyof Properties;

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

const object = (text: string): unknown => {
  try {
    if (isJson(text)) return JSON.parse(text);
  } catch {
    // The refusal below says more than the parser does.
  }
  refuse('a JSON object, with its names in double quotes', text);
};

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

const GAME_READERS: Record<keyof GameProperties, Reader> = {
  rules: wordOrObject,
  mode: word,
  goal: object,
  versus: flag,
  seed: word,
  startLevel: number,
  gravity: flag,
  setup: object,
  layout: word,
  locale: word,
  messages: object,
  theme: word,
  keyScope: word,
  keys: object,
  handling: object,
  ghost: flag,
  patterns: flag,
  skin: wordOrObject,
  skinAs: word,
  countdownMs: number,
  captureEscape: flag,
  autoStart: flag,
};

const READERS = {
  ...GAME_READERS,
  ...Object.fromEntries(ADDON_NAMES.map((name) => [name, addon(name)])),
} as Record<PropertyName, Reader>;

export const PROPERTY_NAMES = Object.keys(READERS) as PropertyName[];

export const attributeOf = (name: PropertyName): string => name.replace(/[A-Z]/g, '-$&').toLowerCase();

export function logMistake(name: PropertyName, problem: string): void {
  console.error(`kostky: <kostky-game> ignores its ${attributeOf(name)}. ${problem.replace('kostky: ', '')}`);
}

/** What `read` gives, or nothing if it throws, which is logged. */
export function unlessMistaken<Value>(name: PropertyName, read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    logMistake(name, (error as Error).message);
  }
}

export const readAttribute = (name: PropertyName, text: string): unknown =>
  unlessMistaken(name, () => READERS[name](text.trim(), name));
