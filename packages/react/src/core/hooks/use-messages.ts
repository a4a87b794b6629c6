import { useMemo } from 'react';
import { useGameView } from './context.ts';
import { wordsFor } from '../messages/locales.ts';
import { createTranslator } from '../messages/translator.ts';
import type { AddonWords, Translator } from '../messages/types.ts';

/**
 * Words and formats in the game's locale, with the `messages` prop applied.
 * An add-on passes its own `words`, a constant whose names have a dot: `{ en: { 'clock.title': 'Clock' } }`.
 */
export function useTetrisMessages<Name extends string = never>(words?: AddonWords<Name>): Translator<Name> {
  const { locale, messages } = useGameView('useTetrisMessages()');
  return useMemo(
    () => createTranslator(locale, { ...(words && wordsFor(words, locale)), ...messages }),
    [locale, messages, words],
  );
}
