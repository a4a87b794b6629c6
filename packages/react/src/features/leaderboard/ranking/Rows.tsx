import type { ReactElement } from 'react';
import type { Translator } from '../../../core.ts';
import type { LeaderboardWord } from '../screen/words.ts';
import type { Climb } from './follow.ts';
import type { Snapshot } from './source.ts';
import type { RankingWord } from './words.ts';

interface RowsProps {
  snapshot: Snapshot;
  climbs: Map<string, Climb>;
  ownId: string | undefined;
  words: Translator<RankingWord | LeaderboardWord>;
}

export function Rows({ snapshot: { rows, byTime }, climbs, ownId, words }: RowsProps): ReactElement {
  const { t, formatNumber, formatTime } = words;

  return (
    <div role="list" className="kostky-entries">
      {rows.map(({ id, rank, name, value }) => {
        const places = climbs.get(id)?.places;
        const marks = [
          rank <= 3 && `kostky-medal-${rank}`,
          id === ownId && 'kostky-own',
          places !== undefined && 'kostky-climbed',
        ];
        return (
          <div key={id} role="listitem" className={['kostky-entry', ...marks].filter(Boolean).join(' ')}>
            <span className="kostky-place" translate="no">
              {formatNumber(rank)}
            </span>
            <span className="kostky-entrant">
              {name ? (
                <bdi translate="no">{name}</bdi>
              ) : (
                <bdi className="kostky-unapproved">{t('leaderboard.unapproved')}</bdi>
              )}
              {id === ownId && <span className="kostky-you">{t('leaderboard.you')}</span>}
            </span>
            {places === 0 && <span className="kostky-climb">{t('ranking.new')}</span>}
            {!!places && (
              <span className="kostky-climb" role="img" aria-label={t('ranking.up', { count: places })}>
                <svg viewBox="0 0 10 10">
                  <path d="M5 1l5 8H0z" />
                </svg>
                {formatNumber(places)}
              </span>
            )}
            <span className="kostky-entry-result" translate="no">
              {byTime ? formatTime(value) : formatNumber(value)}
            </span>
          </div>
        );
      })}
    </div>
  );
}
