import { useEffect, useRef, useState, type CSSProperties, type ReactElement } from 'react';
import { useTetrisAddon } from '../../core.ts';
import { Dialog } from '../Dialog.tsx';
import { resumeReplay } from '../saves/resume.ts';
import type { Archive, Contents } from './archive.ts';
import type { Entry } from './entry.ts';
import { GameList } from './GameList.tsx';
import { KindPicker } from './KindPicker.tsx';
import { bestOf, handicapOf, latestFirst, type Kind } from './ranking.ts';
import { Transfer } from './Transfer.tsx';
import { Watch } from './Watch.tsx';
import { useRecordsWords } from './words.ts';

const LISTS = ['best', 'recent', 'unranked'] as const;

/** One height for every list, so that the buttons above and below it stay where they are. */
const COLUMN: CSSProperties = {
  flexDirection: 'column',
  gap: 10,
  height: 'clamp(330px, 100svh - 116px, 640px)',
};

interface RecordsDialogProps extends Contents {
  archive: Archive;
  /** The rules and mode of the current game. */
  current: Kind;
  onClose: () => void;
  /** The player has taken up an unfinished game, which is now the current one. */
  onResumed: () => void;
}

export function RecordsDialog(props: RecordsDialogProps): ReactElement {
  const { archive, entries, unreadable, current, onClose, onResumed } = props;
  const addon = useTetrisAddon();
  const { t } = useRecordsWords();
  const isCustom = current.rules === 'custom';
  const [list, setList] = useState<(typeof LISTS)[number]>(isCustom ? 'unranked' : 'best');
  const [kind, setKind] = useState<Kind>(isCustom ? { ...current, rules: 'classic' } : current);
  const [watched, setWatched] = useState<string | null>(null);
  const [cannotResume, setCannotResume] = useState(false);
  const watchButton = useRef<HTMLElement | null>(null);

  useEffect(() => void archive.refresh(), [archive]);
  useEffect(() => {
    if (!watched) watchButton.current?.focus();
  }, [watched]);

  function watch({ replay }: Entry, button: HTMLElement): void {
    watchButton.current = button;
    setWatched(replay);
  }

  function resume(entry: Entry): void {
    if (!resumeReplay(addon, entry.replay!, entry.assisted)) return setCannotResume(true);
    // It is the saved game now, and comes back here when it ends.
    void archive.remove(entry);
    onResumed();
  }

  const shown =
    list === 'best'
      ? bestOf(entries, kind)
      : latestFirst(list === 'recent' ? entries : entries.filter(handicapOf));

  return (
    <Dialog title={t('records.title')} onClose={onClose} width={watched ? 702 : 440}>
      {watched && <Watch replay={watched} onBack={() => setWatched(null)} />}
      <div style={{ ...COLUMN, display: watched ? 'none' : 'flex' }}>
        <div className="kostky-row" style={{ gap: 6 }}>
          {LISTS.map((name) => (
            <button
              key={name}
              type="button"
              className="kostky-button"
              style={{ padding: '0 8px' }}
              aria-pressed={name === list}
              onClick={() => setList(name)}
            >
              {t(`records.${name}`)}
            </button>
          ))}
        </div>
        {list === 'best' && <KindPicker kind={kind} onChange={setKind} />}
        {cannotResume && <div role="alert">{t('records.cannotResume')}</div>}
        <GameList
          key={list}
          entries={shown}
          ranked={list === 'best'}
          empty={t(`records.${list}Empty`)}
          onWatch={watch}
          onResume={resume}
        />
        {unreadable > 0 && (
          <div className="kostky-note">{t('records.unreadable', { count: unreadable })}</div>
        )}
        <Transfer archive={archive} />
      </div>
    </Dialog>
  );
}
