import { useState, type CSSProperties, type ReactElement } from 'react';
import { useTetrisMessages } from '../../core.ts';
import { Icon } from '../Icon.tsx';
import { VIEWER_WORDS } from '../viewer/words.ts';
import type { Entry } from './entry.ts';
import { handicapOf } from './ranking.ts';
import { formatResult, useRecordsWords } from './words.ts';

const PAGE = 20;

const LIST: CSSProperties = { display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 4 };
const ROW: CSSProperties = { display: 'flex', alignItems: 'center', gap: 6, padding: '4px 4px 4px 12px' };

interface Actions {
  onWatch: (entry: Entry, button: HTMLElement) => void;
  onResume: (entry: Entry) => void;
}

interface RowProps extends Actions {
  entry: Entry;
  /** Its place among the best; a row without one names its rules and mode. */
  rank: number | undefined;
}

function Row({ entry, rank, onWatch, onResume }: RowProps): ReactElement {
  const translator = useRecordsWords();
  const { t, locale } = translator;
  const names = useTetrisMessages(VIEWER_WORDS);
  const result = formatResult(entry, translator);
  const date = new Date(entry.date).toLocaleString(locale, { dateStyle: 'medium', timeStyle: 'short' });
  const handicap = handicapOf(entry);
  const kind = `${names.t(`replay.${entry.mode}`)} · ${names.t(`replay.${entry.rules}`)}`;
  const color = rank === 1 ? 'var(--_k-highlight)' : undefined;

  return (
    <div role="listitem" className="kostky-tile" style={ROW}>
      {rank && (
        <span className="kostky-note" style={{ flex: '0 0 26px', color, fontWeight: 700 }}>
          {rank}.
        </span>
      )}
      <div style={{ flex: 1, minWidth: 0, padding: '2px 0', fontSize: 12 }}>
        <span className="kostky-figure" style={{ marginRight: 4, color, fontSize: 17 }}>
          {result}
        </span>{' '}
        {entry.outcome ? t('lineCount', { count: entry.lines }) : names.t('replay.unfinished')}
        {!rank && <div className="kostky-note">{kind}</div>}
        <div className="kostky-note">
          {date}
          {handicap && handicap !== 'custom' && ` · ${t(`records.${handicap}`)}`}
        </div>
      </div>
      {entry.replay && !entry.outcome && (
        <button
          type="button"
          className="kostky-button kostky-primary"
          aria-label={`${t('records.resume')}: ${result}, ${date}`}
          onClick={() => onResume(entry)}
        >
          {t('records.resume')}
        </button>
      )}
      {entry.replay && (
        <button
          type="button"
          className="kostky-button"
          style={{ padding: 0 }}
          aria-label={`${t('records.watch')}: ${result}, ${date}`}
          title={t('records.watch')}
          onClick={(event) => onWatch(entry, event.currentTarget)}
        >
          <Icon path="M8 5l11 7-11 7z" />
        </button>
      )}
    </div>
  );
}

interface GameListProps extends Actions {
  entries: Entry[];
  ranked: boolean;
  /** What it says in place of an empty list. */
  empty: string;
}

export function GameList({ entries, ranked, empty, ...actions }: GameListProps): ReactElement {
  const { t } = useRecordsWords();
  const [shown, setShown] = useState(PAGE);
  if (!entries.length) {
    return (
      <div
        className="kostky-tile kostky-note"
        style={{ flex: 1, display: 'grid', placeContent: 'center', padding: 32, textAlign: 'center' }}
      >
        {empty}
      </div>
    );
  }

  return (
    <div style={{ ...LIST, flex: 1, alignContent: 'start', overflowY: 'auto' }}>
      <div role="list" style={LIST}>
        {entries.slice(0, shown).map((entry, index) => (
          <Row
            key={entry.replay ?? entry.date}
            entry={entry}
            rank={ranked ? index + 1 : undefined}
            {...actions}
          />
        ))}
      </div>
      {entries.length > shown && (
        <button type="button" className="kostky-button" onClick={() => setShown(shown + PAGE)}>
          {t('records.more')}
        </button>
      )}
    </div>
  );
}
