import { cs } from './cs.ts';
import { en } from './en.ts';

export const LOCALES = { cs, en };
