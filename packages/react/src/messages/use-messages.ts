import { useMemo } from 'react';
import { normalizeKey } from '../input/keys.ts';
import { useGame } from '../store/context.ts';
import { LOCALES } from './locales.ts';
import type { AddonWords, Locale, Message, Translator } from './types.ts';

const KEY_SIGNS: Record<string, string> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Escape: 'Esc',
};

type Dictionary = Record<string, Message | undefined>;

function createTranslator(locale: Locale, dictionaries: (Dictionary | undefined)[]): Translator<string> {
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
    const message = dictionaries.find((words) => words?.[name] !== undefined)?.[name] ?? name;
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

/**
 * Words and formats in the game's locale, with the `messages` prop applied.
 * An add-on passes its own `words`, a constant whose names have a dot: `{ en: { 'clock.title': 'Clock' } }`.
 */
export function useTetrisMessages<Name extends string = never>(words?: AddonWords<Name>): Translator<Name> {
  const { locale, messages } = useGame('useTetrisMessages()');
  return useMemo(
    () => createTranslator(locale, [messages, words?.[locale], words?.en, LOCALES[locale]]),
    [locale, messages, words],
  );
}
