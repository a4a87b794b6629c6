// Turns an attribute's text into a prop's value. Whether the game can use that value is checked later.
import { ADDON_NAMES, ADDONS, type AddonName } from './addons.ts';
import type { GameProperties, Properties } from './types.ts';

export type PropertyName = keyof Properties;

/** Throws what the text should have been. */
type Reader = (text: string) => unknown;

const FLAGS = new Map([
  ['', true],
  ['true', true],
  ['false', false],
]);

function refuse(allowed: string, text: string): never {
  throw new Error(`It must be ${allowed}, not ${JSON.stringify(text)}.`);
}

const isJson = (text: string): boolean => text.startsWith('{');

const word: Reader = (text) => text;
const flag: Reader = (text) => FLAGS.get(text) ?? refuse('empty, true or false', text);
const number: Reader = (text) => (text && !Number.isNaN(+text) ? +text : refuse('a number', text));

const object: Reader = (text) => {
  try {
    if (isJson(text)) return JSON.parse(text);
  } catch {
    // The refusal below says more than the parser does.
  }
  refuse('a JSON object, with its names in double quotes', text);
};

const wordOrObject: Reader = (text) => (isJson(text) ? object(text) : text);

function addon(name: AddonName): Reader {
  return (text) => {
    if (isJson(text)) return object(text);
    return FLAGS.get(text) ?? (ADDONS[name].textProp ? text : refuse('empty, or its props as JSON', text));
  };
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
  unlessMistaken(name, () => READERS[name](text.trim()));
