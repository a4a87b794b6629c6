import { useTetrisMessages, type Translator } from '../../../core.ts';
import { WORDS, type LeaderboardWord } from './words.ts';

export const useLeaderboardWords = (): Translator<LeaderboardWord> => useTetrisMessages(WORDS);

/** The word for a reason why a game is not ranked, if there is one. */
export function wordFor(reason: string): LeaderboardWord | undefined {
  const word = `leaderboard.${reason === 'late' ? 'expiredSeed' : reason}`;
  return word in WORDS.en ? (word as LeaderboardWord) : undefined;
}
