import { normalizeKey } from '../input/keys.ts';
import { LOCALES, wordsFor } from './locales.ts';
import type { Message, Translator } from './types.ts';

const KEY_SIGNS: Record<string, string> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Escape: 'Esc',
};

type Dictionary = Record<string, Message | undefined>;

/** A word comes from `replacements` if it is there, and else from the locale. */
export function createTranslator(locale: string, replacements?: Dictionary): Translator<string> {
  // Making a format costs far more than using it.
  const formats: Intl.NumberFormat[] = [];

  function formatNumber(value: number, digits = 0): string {
    formats[digits] ??= new Intl.NumberFormat(locale, {
      minimumFractionDigits: digits,
      maximumFractionDigits: digits,
    });
    return formats[digits].format(value);
  }

  function t(name: string, values: Record<string, string | number> = {}): string {
    const message = replacements?.[name] ?? wordsFor<Dictionary>(LOCALES, locale)[name] ?? name;
    const text =
      typeof message === 'string'
        ? message
        : (message[new Intl.PluralRules(locale).select(Number(values.count))] ?? message.other);
    return text.replace(/\{(\w+)\}/g, (placeholder, key: string) => {
      const value = values[key] ?? placeholder;
      return typeof value === 'number' ? formatNumber(value) : value;
    });
  }

  return {
    locale,
    t,
    formatNumber,
    formatTime: (ms) =>
      `${Math.floor(ms / 60_000)}:${formatNumber(Math.floor((ms % 60_000) / 10) / 100, 2).padStart(5, '0')}`,
    formatKey(name) {
      const key = normalizeKey(name);
      return key === 'Space' ? t('space') : (KEY_SIGNS[key] ?? (key.length === 1 ? key.toUpperCase() : key));
    },
  };
}
