import { useState, type ReactElement } from 'react';
import { Button } from '../../core/components/Button.tsx';
import { idOf } from '../../shared/storage/ranking.ts';
import { GameRow, type RowActions } from './GameRow.tsx';
import { useList } from './use-records.ts';
import { useRecordsWords } from './use-words.ts';

const BEST_COUNT = 10;
const PAGE = 20;

interface GameListProps extends RowActions {
  name: string;
  ranked: boolean;
  /** What it says in place of an empty list. */
  empty: string;
}

export function GameList({ name, ranked, empty, ...actions }: GameListProps): ReactElement {
  const { t } = useRecordsWords();
  const [shown, setShown] = useState(ranked ? BEST_COUNT : PAGE);
  // One more than is shown tells whether there are more.
  const entries = useList(name, shown + 1);
  if (!entries) return <div className="kostky-games" aria-busy />;
  if (!entries.length) return <div className="kostky-tile kostky-note kostky-no-games">{empty}</div>;

  return (
    <div className="kostky-list kostky-tight kostky-games">
      <div role="list" className="kostky-list kostky-tight">
        {entries.slice(0, shown).map((entry, index) => (
          <GameRow key={idOf(entry)} entry={entry} rank={ranked ? index + 1 : undefined} {...actions} />
        ))}
      </div>
      {!ranked && entries.length > shown && (
        <Button onClick={() => setShown(shown + PAGE)}>{t('records.more')}</Button>
      )}
    </div>
  );
}
