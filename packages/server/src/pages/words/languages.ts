import { cs } from './cs.ts';
import { de } from './de.ts';
import { en } from './en.ts';
import { es } from './es.ts';
import { fr } from './fr.ts';
import { pl } from './pl.ts';
import { sk } from './sk.ts';

export const WORDS = { cs, sk, pl, de, en, es, fr };

export type Language = keyof typeof WORDS;

export const LANGUAGES = Object.keys(WORDS) as Language[];

export const isLanguage = (text: string): text is Language => Object.hasOwn(WORDS, text);
