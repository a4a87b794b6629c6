// The engine checks the game options. This checks the provider's other props, and replaces a bad one with its default.
import { classic, type Handling } from '@kostky/rules';
import { check, checkOneOf } from '../dom/errors.ts';
import { LOCALES } from '../messages/locales.ts';
import type { Message, Messages } from '../messages/types.ts';
import { DEFAULT_KEYS, reportUnknownKeys, type KeyBindings, type KeyScope } from '../preferences/keys.ts';
import type { PreferenceChanges } from '../preferences/preferences.ts';

const MAX_HANDLING_MS = 1000;
const MAX_COUNTDOWN_MS = 10_000;

/** The provider's props that are plain data and not about the game itself. */
export interface Settings {
  locale: string;
  messages: Messages | undefined;
  keyScope: KeyScope;
  countdownMs: number;
  defaults: PreferenceChanges;
}

const keepEntries = <Table extends object>(
  table: Table | undefined,
  keeps: (name: string, value: never) => boolean,
): Table | undefined =>
  table &&
  (Object.fromEntries(Object.entries(table).filter(([name, value]) => keeps(name, value as never))) as Table);

const isMs = (name: string, ms: number, most: number): boolean =>
  check(typeof ms === 'number' && ms >= 0 && ms <= most, name, `a number from 0 to ${most}`, ms);

function isLanguageTag(locale: string): boolean {
  try {
    return Intl.getCanonicalLocales(locale).length > 0;
  } catch {
    return false;
  }
}

export function readLocale(given: string, messages: Messages | undefined): string {
  // Servers often write `en_GB`.
  const locale = `${given}`.replace('_', '-');
  const isTag = isLanguageTag(locale);
  const allowed = `one of ${Object.keys(LOCALES).join(', ')}, or a language tag such as de-DE with its words in messages`;
  check(isTag && (locale.split('-')[0]! in LOCALES || !!messages), 'locale', allowed, given);
  return isTag ? locale : 'cs';
}

const isMessage = (name: string, message: Message): boolean =>
  check(
    name.includes('.') || name in LOCALES.en,
    'a name in messages',
    "one of the game's words, or an add-on's with a dot",
    name,
  ) &&
  check(
    typeof message === 'string' || typeof message?.other === 'string',
    `messages.${name}`,
    'a text, or plural forms with other',
    message,
  );

function isBinding(control: string, names: KeyBindings[keyof KeyBindings]): boolean {
  const isList = Array.isArray(names) && names.every((name) => typeof name === 'string');
  const isGood =
    checkOneOf('a name in keys', control, Object.keys(DEFAULT_KEYS)) &&
    check(isList, `keys.${control}`, 'an array of key names', names);
  if (isGood) reportUnknownKeys(`keys.${control}`, names);
  return isGood;
}

/** A time past the limit is reported but kept, since it does no harm. */
const isHandling = (name: string, ms: Handling[keyof Handling]): boolean =>
  checkOneOf('a name in handling', name, Object.keys(classic.handling)) &&
  (isMs(`handling.${name}`, ms, MAX_HANDLING_MS) || (typeof ms === 'number' && ms > 0));

export function readSettings({ locale, messages, keyScope, countdownMs, defaults }: Settings): Settings {
  const { theme, keys, handling, ...rest } = defaults;
  const hasTheme = theme !== undefined && checkOneOf('theme', theme, ['dark', 'light', 'auto']);
  return {
    locale: readLocale(locale, messages),
    messages: keepEntries(messages, isMessage),
    keyScope: checkOneOf('keyScope', keyScope, ['focus', 'document', 'none']) ? keyScope : 'focus',
    countdownMs: isMs('countdownMs', countdownMs, MAX_COUNTDOWN_MS) ? countdownMs : 0,
    defaults: {
      ...rest,
      ...(hasTheme && { theme }),
      keys: keepEntries(keys, isBinding) ?? undefined,
      handling: keepEntries(handling, isHandling),
    },
  };
}
