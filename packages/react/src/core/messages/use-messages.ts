import { useMemo } from 'react';
import { useScene } from '../store/context.ts';
import { wordsFor } from './locales.ts';
import { createTranslator } from './translator.ts';
import type { AddonWords, Translator } from './types.ts';

/**
 * Words and formats in the game's locale, with the `messages` prop applied.
 * An add-on passes its own `words`, a constant whose names have a dot: `{ en: { 'clock.title': 'Clock' } }`.
 */
export function useTetrisMessages<Name extends string = never>(words?: AddonWords<Name>): Translator<Name> {
  const { locale, messages } = useScene('useTetrisMessages()');
  return useMemo(
    () => createTranslator(locale, { ...(words && wordsFor(words, locale)), ...messages }),
    [locale, messages, words],
  );
}
