import type { Theme } from 'kostky';
import { useSyncExternalStore } from 'react';
import { LANGUAGES, type Language } from '../words/languages.ts';

/** The visitor's language and theme, the same on every page and in every tab. */
export interface Look {
  locale: Language;
  theme: Theme;
}

const CHOICES: { [Name in keyof Look]: Look[Name][] } = {
  locale: LANGUAGES,
  theme: ['dark', 'light', 'auto'],
};

/** With storage blocked, a choice lasts as long as the page. */
const unstored: Partial<Record<keyof Look, string>> = {};
const listeners = new Set<() => void>();

const keyOf = (name: keyof Look): string => `kostky-demo.${name}`;

function read(name: keyof Look): string | null {
  try {
    return unstored[name] ?? localStorage.getItem(keyOf(name));
  } catch {
    return null;
  }
}

/** Writes one entry alone, so that a page with an old idea of the other cannot bring it back. */
export function choose<Name extends keyof Look>(name: Name, value: Look[Name]): void {
  try {
    localStorage.setItem(keyOf(name), value);
    delete unstored[name];
  } catch {
    unstored[name] = value;
  }
  listeners.forEach((listener) => listener());
}

function subscribe(listener: () => void): () => void {
  const stop = new AbortController();
  listeners.add(listener);
  // A page that comes back from the back-forward cache has heard no storage events meanwhile.
  for (const type of ['storage', 'pageshow']) addEventListener(type, listener, { signal: stop.signal });
  return () => {
    listeners.delete(listener);
    stop.abort();
  };
}

/** What the visitor chose, if anything. */
export const useChosen = <Name extends keyof Look>(name: Name): Look[Name] | undefined =>
  useSyncExternalStore(subscribe, () => CHOICES[name].find((choice) => choice === read(name)));

/** The first of the browser's languages that the site speaks. */
export function browserLocale(): Language {
  const languages = navigator.languages.map((tag) => tag.split('-')[0] as Language);
  return languages.find((language) => LANGUAGES.includes(language)) ?? 'en';
}
