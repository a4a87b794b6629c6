import type { ReactElement } from 'react';
import { IconButton } from '../../../core/components/Button.tsx';
import { PLAY_ICON } from '../../../core/components/icons.ts';
import type { Entry, Ranking } from '../client/api.ts';
import { useLeaderboardWords } from './use-words.ts';

interface EntryListProps {
  ranking: Ranking;
  byTime: boolean;
  onWatch?: ((entry: Entry, button: HTMLElement) => void) | undefined;
}

/** The best, and under them the player if they are not among those. */
export function EntryList({ ranking: { entries, own }, byTime, onWatch }: EntryListProps): ReactElement {
  const { t, formatNumber, formatTime } = useLeaderboardWords();
  const rows = own && !entries.some(({ id }) => id === own.id) ? [...entries, own] : entries;

  return (
    <div role="list" aria-label={t('leaderboard.title')} className="kostky-entries">
      {rows.map((entry) => {
        const isOwn = entry.id === own?.id;
        const result = byTime ? formatTime(entry.elapsedMs) : formatNumber(entry.score);
        const name = entry.name || t('leaderboard.unapproved');
        const marks = `${isOwn ? ' kostky-own' : ''}${entry.rank <= 3 ? ` kostky-medal-${entry.rank}` : ''}`;
        return (
          <div key={entry.id} role="listitem" className={`kostky-entry${marks}`}>
            <span className="kostky-place" translate="no">
              {`${entry.estimated ? '≈' : ''}${formatNumber(entry.rank)}`}
            </span>
            <span className="kostky-entrant">
              {entry.name ? (
                <bdi translate="no">{name}</bdi>
              ) : (
                <bdi className="kostky-unapproved">{name}</bdi>
              )}
              {isOwn && <span className="kostky-you">{t('leaderboard.you')}</span>}
            </span>
            <span className="kostky-entry-result" translate="no">
              {result}
            </span>
            {onWatch && (
              <IconButton
                icon={PLAY_ICON}
                label={`${t('leaderboard.watch')}: ${name}, ${result}`}
                onClick={(event) => onWatch(entry, event.currentTarget)}
              />
            )}
          </div>
        );
      })}
    </div>
  );
}
