import { useTetrisMessages, type Translator } from '../../../core.ts';
import { COACH_WORDS, type CoachWord } from './words.ts';

export type CoachWords = Translator<CoachWord>;

export const useCoachWords = (): CoachWords => useTetrisMessages(COACH_WORDS);

export const formatPercent = (value: number, { t, formatNumber }: CoachWords): string =>
  t('review.percent', { value: formatNumber(value) });
