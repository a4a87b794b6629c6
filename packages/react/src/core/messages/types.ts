import type { cs } from './cs.ts';
import type { LOCALES } from './locales.ts';

/** A built-in language. */
export type Locale = keyof typeof LOCALES;

/**
 * A text with `{name}` placeholders, or its plural forms. The placeholder that `by` names chooses among them; without
 * it `{count}` does, or else the first number in the text.
 */
export type Message =
  string | ({ other: string; by?: string } & Partial<Record<Intl.LDMLPluralRule, string>>);

export type MessageKey = keyof typeof cs;
export type Words = Record<MessageKey, Message>;

/** Replacements for the game's words, and for an add-on's, whose names have a dot: `'sound.mute'`. */
export type Messages = Partial<Words> & { [name: `${string}.${string}`]: Message | undefined };

/** An add-on's own words, by language. A missing language falls back to English. */
export type AddonWords<Name extends string> = Record<string, Record<Name, Message>> & {
  en: Record<Name, Message>;
};

/** Words and figures in the game's locale. */
export interface Translator<Name extends string = never> {
  locale: string;
  /** The message with its placeholders filled. Numbers are formatted for the locale. */
  t: (name: MessageKey | Name, values?: Record<string, string | number>) => string;
  formatNumber: (value: number, fractionDigits?: number) => string;
  /** Minutes, seconds and hundredths: `1:02,50`. */
  formatTime: (ms: number) => string;
  /** A key's name as players know it: `←`, `X`, `Mezerník`. */
  formatKey: (key: string) => string;
}
