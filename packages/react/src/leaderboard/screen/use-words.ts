import { useTetrisMessages, type Translator } from '../../core.ts';
import { WORDS, type LeaderboardWord } from './words.ts';

export const useLeaderboardWords = (): Translator<LeaderboardWord> => useTetrisMessages(WORDS);

/** The word for a reason of the server's, if there is one. */
export const wordFor = (reason: string): LeaderboardWord | undefined =>
  `leaderboard.${reason}` in WORDS.en ? (`leaderboard.${reason}` as LeaderboardWord) : undefined;
