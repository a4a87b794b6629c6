import { useTetrisMessages, type Translator } from '../../core.ts';
import { WORDS } from './words.ts';

export type VersusWords = Translator<keyof typeof WORDS.en>;

export const useVersusWords = (): VersusWords => useTetrisMessages(WORDS);
