import { useTetrisMessages, type Translator } from '../../core.ts';
import { isTimed } from '../../shared/game/game-kind.ts';
import type { Entry } from '../../shared/storage/entry.ts';
import { WORDS, type RecordsWord } from './words.ts';

export const useRecordsWords = (): Translator<RecordsWord> => useTetrisMessages(WORDS);

/** The figure that a game is judged by. */
export function formatResult(entry: Entry, { formatTime, formatNumber }: Translator<RecordsWord>): string {
  return isTimed(entry) ? formatTime(entry.elapsedMs) : formatNumber(entry.score);
}
