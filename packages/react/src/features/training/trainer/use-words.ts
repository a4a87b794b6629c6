import { useTetrisMessages, type Translator } from '../../../core.ts';
import { WORDS } from './words.ts';

export type TrainerWords = Translator<keyof typeof WORDS.en>;

export const useTrainerWords = (): TrainerWords => useTetrisMessages(WORDS);
