export type { LocalePack } from './locales/built-in.ts';
export { cs } from './locales/cs.ts';
export { de } from './locales/de.ts';
export { en } from './locales/en.ts';
export { es } from './locales/es.ts';
export { fr } from './locales/fr.ts';
export { pl } from './locales/pl.ts';
export { sk } from './locales/sk.ts';
