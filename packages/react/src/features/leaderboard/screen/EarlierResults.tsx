import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { Button } from '../../../core/components/Button.tsx';
import type { Client } from '../client/client.ts';
import { lastGameId } from '../client/state.ts';
import { useLeaderboardWords } from './use-words.ts';

interface EarlierResultsProps {
  client: Client;
  hasNameField: boolean;
  onShow: () => void;
}

/** Tells the player of earlier games that wait, were sent at last, or were not ranked. */
export function EarlierResults({ client, hasNameField, onShow }: EarlierResultsProps): ReactElement | null {
  const { t } = useLeaderboardWords();
  const { name, games, sentGames, lastGame } = useStore(client.results.store);
  const earlier = games.filter(({ id }) => id !== lastGameId(lastGame));
  const waiting = earlier.filter(({ refusal }) => !refusal).length;
  const unranked = earlier.filter(({ refusal, isSeen }) => refusal && !isSeen).length;
  const lines = [
    unranked > 0 && t('leaderboard.earlierUnranked', { count: unranked }),
    waiting > 0 && t(name ? 'leaderboard.earlierWaits' : 'leaderboard.earlierNeedsName', { count: waiting }),
    sentGames.length > 0 && t('leaderboard.earlierSent', { count: sentGames.length }),
  ].filter((line) => line !== false);
  if (!lines.length) return null;

  return (
    <div role="status" className="kostky-list kostky-tight kostky-minor kostky-earlier">
      {lines.map((line) => (
        <span key={line}>{line}</span>
      ))}
      {(unranked > 0 || (waiting > 0 && !name && !hasNameField)) && (
        <Button aria-haspopup="dialog" onClick={onShow}>
          {t('leaderboard.show')}
        </Button>
      )}
    </div>
  );
}
