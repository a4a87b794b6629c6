import { classic } from '@kostky/rules';
import { DEFAULT_KEYS } from '../input/keys.ts';
import { LOCALES } from '../messages/locales.ts';
import type { Settings } from './context.ts';
import type { HeldStore } from './held-store.ts';

const MAX_HANDLING_MS = 1000;

export function refuse(name: string, allowed: string, value: unknown): never {
  throw new Error(`kostky: ${name} must be ${allowed}, not ${JSON.stringify(value)}.`);
}

export function checkOneOf(name: string, value: unknown, allowed: readonly unknown[]): void {
  if (value !== undefined && !allowed.includes(value)) refuse(name, `one of ${allowed.join(', ')}`, value);
}

/** The engine checks the game options; this checks the rest, in development only, to spare the bytes. */
export function checkSettings({ locale, messages, keyScope, defaults }: Settings, store: unknown): void {
  if (store && !(store as HeldStore).inner) refuse('store', 'made by createTetrisStore', store);
  const { theme, keys, handling } = defaults;
  const language = /^([a-z]{2,3})(-[A-Za-z\d]{2,8})*$/.exec(locale)?.[1];
  if (!language || !(language in LOCALES || messages)) {
    refuse(
      'locale',
      `one of ${Object.keys(LOCALES).join(', ')}, or a language tag such as de-DE with its words in messages`,
      locale,
    );
  }
  for (const [name, message] of Object.entries(messages ?? {})) {
    if (!name.includes('.') && !(name in LOCALES.en)) {
      refuse('a name in messages', "one of the game's words, or an add-on's with a dot", name);
    }
    if (typeof message !== 'string' && typeof message?.other !== 'string') {
      refuse(`messages.${name}`, 'a text, or plural forms with other', message);
    }
  }
  checkOneOf('keyScope', keyScope, ['focus', 'document', 'none']);
  checkOneOf('theme', theme, ['dark', 'light', 'auto']);
  for (const [control, names] of Object.entries(keys ?? {})) {
    checkOneOf('a name in keys', control, Object.keys(DEFAULT_KEYS));
    if (!Array.isArray(names) || names.some((name) => typeof name !== 'string')) {
      refuse(`keys.${control}`, 'an array of key names', names);
    }
    const code = names.find((name) => /^(Key[A-Z]|Digit\d)$/.test(name));
    if (code) refuse(`a key in keys.${control}`, `what is printed on it, such as "${code.at(-1)}"`, code);
  }
  for (const [name, ms] of Object.entries(handling ?? {})) {
    checkOneOf('a name in handling', name, Object.keys(classic.handling));
    if (!Number.isInteger(ms) || ms < 0 || ms > MAX_HANDLING_MS) {
      refuse(`handling.${name}`, `a whole number from 0 to ${MAX_HANDLING_MS}`, ms);
    }
  }
}
