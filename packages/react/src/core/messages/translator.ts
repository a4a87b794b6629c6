import { withoutCodePrefix } from '../dom/key-names.ts';
import { LOCALES, wordsFor } from './locales.ts';
import type { Message, Translator } from './types.ts';

const KEY_SIGNS: Record<string, string> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Escape: 'Esc',
  Control: 'Ctrl',
  ControlLeft: 'L Ctrl',
  ControlRight: 'R Ctrl',
  ShiftLeft: 'L Shift',
  ShiftRight: 'R Shift',
};

const PLACEHOLDER = /\{(\w+)\}/g;

type Dictionary = Record<string, Message | undefined>;

type Values = Record<string, string | number>;

/** The value that `by` names, or else the count, or else the first number in the text. */
function choosingFigure(
  { by, other }: Exclude<Message, string>,
  values: Values,
): string | number | undefined {
  const inText = Array.from(other.matchAll(PLACEHOLDER), ([, name]) => values[name!]);
  return values[by ?? 'count'] ?? inText.find((value) => /^\d/.test(`${value}`));
}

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

  /** A figure may come ready formatted, and its decimals count: Czech has „2 dílky“, but „2,00 dílku“. */
  function pluralFormOf(figure: string | number | undefined): Intl.LDMLPluralRule {
    const decimalSign = formatNumber(0, 1)[1]!;
    const [whole = '', fraction = ''] = typeof figure === 'string' ? figure.split(decimalSign) : [];
    const value =
      typeof figure === 'string' ? parseFloat(`${whole.replace(/\D/g, '')}.${fraction}`) : Number(figure);
    return new Intl.PluralRules(locale, { minimumFractionDigits: Math.min(fraction.length, 3) }).select(
      value,
    );
  }

  function t(name: string, values: Values = {}): string {
    const message = replacements?.[name] ?? wordsFor<Dictionary>(LOCALES, locale)[name] ?? name;
    const text =
      typeof message === 'string'
        ? message
        : (message[pluralFormOf(choosingFigure(message, values))] ?? message.other);
    return text.replace(PLACEHOLDER, (placeholder, key: string) => {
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
      const key = withoutCodePrefix(name);
      return key === 'Space' ? t('space') : (KEY_SIGNS[key] ?? (key.length === 1 ? key.toUpperCase() : key));
    },
  };
}
