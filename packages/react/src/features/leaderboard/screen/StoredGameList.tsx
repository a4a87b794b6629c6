import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { Button, IconButton } from '../../../core/components/Button.tsx';
import { PLAY_ICON } from '../../../core/components/icons.ts';
import { rankedBy, verifyReplay } from '../../../engine.ts';
import type { Client } from '../client/client.ts';
import type { StoredGame } from '../client/outbox.ts';
import { useLeaderboardWords, wordFor } from './use-words.ts';

/** Each row plays its replay to learn the result. */
const PAGE_SIZE = 20;

type OnWatch = (game: StoredGame, button: HTMLElement) => void;

function Row({ game, onWatch }: { game: StoredGame; onWatch: OnWatch }): ReactElement {
  const { t, locale, formatNumber, formatTime } = useLeaderboardWords();
  const played = useMemo(() => verifyReplay(game.replay), [game.replay]);
  const date = new Date(game.endedAt).toLocaleString(locale, { dateStyle: 'medium', timeStyle: 'short' });
  const word = game.refusal ? (wordFor(game.refusal) ?? 'leaderboard.refused') : 'leaderboard.waits';

  function formatResult(): string {
    if (!played.ok) return '–';
    const { options, elapsedMs, score } = played.value;
    return rankedBy(options) === 'time' ? formatTime(elapsedMs) : formatNumber(score);
  }

  return (
    <div role="listitem" className="kostky-entry">
      <span className="kostky-stored-game">
        <span translate="no">{date}</span>
        <span key={word} className="kostky-note kostky-minor">
          {t(word)}
        </span>
      </span>
      <span className="kostky-entry-result" translate="no">
        {formatResult()}
      </span>
      <IconButton
        icon={PLAY_ICON}
        label={`${t('leaderboard.watch')}: ${date}, ${formatResult()}`}
        onClick={(event) => onWatch(game, event.currentTarget)}
      />
    </div>
  );
}

/** The player's games that wait or were refused, on any board of the server, the latest first. */
export function StoredGameList({ client, onWatch }: { client: Client; onWatch: OnWatch }): ReactElement {
  const { t } = useLeaderboardWords();
  const { games, archivedGames } = useStore(client.results.store);
  const [count, setCount] = useState(PAGE_SIZE);
  // While a game is being archived, it is in both.
  const all = [...new Map([...archivedGames, ...games].map((game) => [game.id, game])).values()].reverse();
  const hasUnseen = games.some(({ refusal, isSeen }) => refusal && !isSeen);

  useEffect(() => {
    if (hasUnseen) client.results.markSeen(games.map(({ id }) => id));
  }, [client, games, hasUnseen]);

  return (
    <div className="kostky-games">
      <div role="list" aria-label={t('leaderboard.stored')} className="kostky-entries">
        {all.slice(0, count).map((game) => (
          <Row key={game.id} game={game} onWatch={onWatch} />
        ))}
      </div>
      {count < all.length && (
        <Button className="kostky-older" onClick={() => setCount(count + PAGE_SIZE)}>
          {t('leaderboard.older')}
        </Button>
      )}
    </div>
  );
}
