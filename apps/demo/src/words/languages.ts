import type { Messages } from 'kostky';
import { useEffect, useState } from 'react';
import { words as cs, type Words } from './cs.ts';
import { words as en } from './en.ts';

/** Each in its own words. */
export const LANGUAGE_NAMES = {
  cs: 'Čeština',
  sk: 'Slovenčina',
  pl: 'Polski',
  de: 'Deutsch',
  en: 'English',
  es: 'Español',
  fr: 'Français',
};

export type Language = keyof typeof LANGUAGE_NAMES;

export const LANGUAGES = Object.keys(LANGUAGE_NAMES) as Language[];

/** The site's words in one language, and the game's where it has none built in. */
export interface Wording {
  locale: Language;
  words: Words;
  messages?: Messages;
}

const BUILT_IN = { cs: { locale: 'cs', words: cs }, en: { locale: 'en', words: en } } as const;

const LOADERS = {
  sk: () => import('./sk.ts'),
  pl: () => import('./pl.ts'),
  de: () => import('./de.ts'),
  es: () => import('./es.ts'),
  fr: () => import('./fr.ts'),
};

const isBuiltIn = (locale: Language): locale is keyof typeof BUILT_IN => locale in BUILT_IN;

/** Until a language has loaded the last one stays, and on a fresh page there is none. One that fails is English. */
export function useWording(locale: Language): Wording | undefined {
  const [last, setLast] = useState<Wording>();
  const builtIn = isBuiltIn(locale) ? BUILT_IN[locale] : undefined;
  if (builtIn && builtIn !== last) setLast(builtIn);

  useEffect(() => {
    if (isBuiltIn(locale)) return;
    let isWanted = true;
    void LOADERS[locale]()
      .then(
        ({ words, messages }): Wording => ({ locale, words, messages }),
        () => BUILT_IN.en,
      )
      .then((wording) => isWanted && setLast(wording));
    return () => void (isWanted = false);
  }, [locale]);

  return builtIn ?? last;
}
