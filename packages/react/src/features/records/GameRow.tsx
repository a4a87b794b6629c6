import { useState, type ReactElement } from 'react';
import { useTetrisMessages } from '../../core.ts';
import { Button, IconButton } from '../../core/components/Button.tsx';
import { PLAY_ICON } from '../../core/components/icons.ts';
import { ReviewSlot } from '../../shared/game/review-slot.tsx';
import type { Entry } from '../../shared/storage/entry.ts';
import { isComparable, whyUnranked } from '../../shared/storage/ranking.ts';
import { Report } from '../report/Report.tsx';
import { describeKind } from '../viewer/describe-kind.ts';
import { VIEWER_WORDS } from '../viewer/words.ts';
import { GameMenu } from './GameMenu.tsx';
import { useBestGame } from './use-records.ts';
import { formatResult, useRecordsWords } from './use-words.ts';

export interface RowActions {
  viewerUrl: string | undefined;
  onWatch: (entry: Entry, button: HTMLElement) => void;
  onResume: (entry: Entry) => void;
  onDelete: (entry: Entry) => void;
}

interface GameRowProps extends RowActions {
  entry: Entry;
  /** Its place among the best; a row without one names its kind. */
  rank: number | undefined;
}

function GameReport({ entry }: { entry: Entry }): ReactElement {
  const best = useBestGame(entry)?.replay;
  const compares = best !== entry.replay && isComparable(entry);
  return <Report replay={entry.replay} bestReplay={compares ? best : undefined} />;
}

export function GameRow({ entry, rank, viewerUrl, onWatch, onResume, onDelete }: GameRowProps): ReactElement {
  const translator = useRecordsWords();
  const { t, locale } = translator;
  const names = useTetrisMessages(VIEWER_WORDS);
  const [isOpen, setOpen] = useState(false);
  const result = formatResult(entry, translator);
  const date = new Date(entry.date).toLocaleString(locale, { dateStyle: 'medium', timeStyle: 'short' });
  const reason = whyUnranked(entry);
  const labelOf = (action: 'resume' | 'watch' | 'actions'): string =>
    `${t(`records.${action}`)}: ${result}, ${date}`;

  return (
    <div
      role="listitem"
      className={`kostky-tile kostky-list kostky-record${rank === 1 ? ' kostky-is-best' : ''}`}
    >
      <div className="kostky-inline">
        {rank && <span className="kostky-note kostky-rank" translate="no">{`${rank}.`}</span>}
        <div className="kostky-grow kostky-minor">
          <span className="kostky-figure" translate="no">
            {result}
          </span>
          <span>{` ${entry.outcome ? t('lineCount', { count: entry.lines }) : names.t('replay.unfinished')}`}</span>
          {!rank && <div className="kostky-note">{describeKind(entry, names)}</div>}
          <div className="kostky-note">
            {reason && reason !== 'custom' ? `${date} · ${t(`records.${reason}`)}` : date}
          </div>
        </div>
        {entry.replay && !entry.outcome && (
          <Button className="kostky-primary" aria-label={labelOf('resume')} onClick={() => onResume(entry)}>
            {t('records.resume')}
          </Button>
        )}
        {entry.replay && entry.outcome && (
          <ReviewSlot replay={entry.replay} iconFor={`${result}, ${date}`} isOwn />
        )}
        {entry.replay && (
          <IconButton
            icon={PLAY_ICON}
            label={labelOf('watch')}
            onClick={(event) => onWatch(entry, event.currentTarget)}
          />
        )}
        <IconButton
          icon={isOpen ? 'M6 15l6-6 6 6' : 'M6 9l6 6 6-6'}
          label={labelOf('actions')}
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
        />
      </div>
      {isOpen && <GameReport entry={entry} />}
      {isOpen && <GameMenu entry={entry} viewerUrl={viewerUrl} onDelete={() => onDelete(entry)} />}
    </div>
  );
}
