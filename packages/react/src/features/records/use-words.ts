import { useTetrisMessages, type Translator } from '../../core.ts';
import { isTimed, ranksByTime } from '../../shared/game/game-kind.ts';
import type { Entry } from '../../shared/storage/entry.ts';
import { WORDS, type RecordsWord } from './words.ts';

export const useRecordsWords = (): Translator<RecordsWord> => useTetrisMessages(WORDS);

/** The figure that a game is judged by. A score names its unit where a time would be expected. */
export function formatResult(entry: Entry, { t, formatTime, formatNumber }: Translator<RecordsWord>): string {
  if (isTimed(entry)) return formatTime(entry.elapsedMs);
  return ranksByTime(entry) ? t('pointCount', { count: entry.score }) : formatNumber(entry.score);
}
