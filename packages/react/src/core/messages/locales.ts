import { cs } from './cs.ts';
import { en } from './en.ts';

export const LOCALES = { cs, en };

/** The words for a locale's language, as `en` for `en-GB`. A missing language falls back to English. */
export const wordsFor = <Words>(table: { en: Words }, locale: string): Words =>
  (table as Record<string, Words>)[locale.split('-')[0]!] ?? table.en;
