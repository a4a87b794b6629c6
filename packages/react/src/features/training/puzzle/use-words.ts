import { useTetrisMessages, type Translator } from '../../../core.ts';
import { WORDS } from './words.ts';

export const usePuzzleWords = (): Translator<keyof typeof WORDS.en> => useTetrisMessages(WORDS);
