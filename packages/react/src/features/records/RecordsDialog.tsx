import { useEffect, useRef, useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { Button } from '../../core/components/Button.tsx';
import { Dialog } from '../../shared/controls/Dialog.tsx';
import type { Kind } from '../../shared/game/game-kind.ts';
import { ReviewSlot } from '../../shared/game/review-slot.tsx';
import type { RecordsDatabase } from '../../shared/storage/database.ts';
import type { Entry } from '../../shared/storage/entry.ts';
import { bestList, idOf } from '../../shared/storage/ranking.ts';
import { useStorageStore } from '../saves/storage-state.ts';
import { InnerViewer } from '../viewer/InnerViewer.tsx';
import { BackupButtons } from './BackupButtons.tsx';
import { GameList } from './GameList.tsx';
import { KindPicker } from './KindPicker.tsx';
import { useBeatenBot } from './use-records.ts';
import { useRecordsWords } from './use-words.ts';

const LISTS = ['best', 'recent', 'unranked'] as const;

interface RecordsDialogProps {
  database: RecordsDatabase;
  /** The kind of the current game. */
  current: Kind;
  viewerUrl: string | undefined;
  onClose: () => void;
  /** The player has taken up an unfinished game, which is now the current one. */
  onResumed: () => void;
}

export function RecordsDialog({
  database,
  current,
  viewerUrl,
  onClose,
  onResumed,
}: RecordsDialogProps): ReactElement {
  const { t } = useRecordsWords();
  const store = useStorageStore();
  const { unreadable, failing } = useStore(database.store);
  const beaten = useBeatenBot();
  const isCustom = current.rules === 'custom';
  const [list, setList] = useState<(typeof LISTS)[number]>(isCustom ? 'unranked' : 'best');
  const [kind, setKind] = useState<Kind>(isCustom ? { ...current, rules: 'classic' } : current);
  const [watched, setWatched] = useState<Entry>();
  /** The latest last. Each can be put back for as long as the dialog is open. */
  const [deleted, setDeleted] = useState<Entry[]>([]);
  const [cannotResume, setCannotResume] = useState(false);
  const watchButton = useRef<HTMLElement | null>(null);
  const name = list === 'best' ? bestList(kind) : list;

  useEffect(() => void database.refresh(), [database]);
  useEffect(() => {
    if (!watched) watchButton.current?.focus();
  }, [watched]);

  function watch(entry: Entry, button: HTMLElement): void {
    watchButton.current = button;
    setWatched(entry);
  }

  function resume(entry: Entry): void {
    if (store.getState().storage!.games.resume(entry)) onResumed();
    else setCannotResume(true);
  }

  async function remove(entry: Entry): Promise<void> {
    if (await database.remove(idOf(entry))) setDeleted((earlier) => [...earlier, entry]);
  }

  function undo(button: HTMLElement): void {
    void database.add(deleted.slice(-1));
    setDeleted(deleted.slice(0, -1));
    // The button is about to go, and focus must stay in the dialog.
    button.closest('dialog')!.querySelector<HTMLElement>('[aria-pressed=true]')!.focus();
  }

  return (
    <Dialog title={t('records.title')} onClose={onClose} wide={!!watched}>
      {watched && (
        <InnerViewer
          replay={watched.replay!}
          assisted={watched.assisted}
          back={t('records.back')}
          onBack={() => setWatched(undefined)}
        >
          <ReviewSlot replay={watched.replay!} isOwn />
        </InnerViewer>
      )}
      <div className="kostky-records" hidden={!!watched}>
        <div className="kostky-inline">
          {LISTS.map((tab) => (
            <Button
              key={tab}
              className="kostky-grow"
              aria-pressed={tab === list}
              onClick={() => setList(tab)}
            >
              {t(`records.${tab}`)}
            </Button>
          ))}
        </div>
        {beaten > 0 && (
          <div className="kostky-tile kostky-result kostky-beaten-bot">
            {t('records.bot', { strength: beaten })}
          </div>
        )}
        {list === 'best' && <KindPicker current={current} kind={kind} onChange={setKind} />}
        {cannotResume && <div role="alert">{t('records.cannotResume')}</div>}
        <GameList
          key={name}
          name={name}
          ranked={list === 'best'}
          empty={t(beaten && list === 'best' ? 'records.soloEmpty' : `records.${list}Empty`)}
          viewerUrl={viewerUrl}
          onWatch={watch}
          onResume={resume}
          onDelete={remove}
        />
        {deleted.length > 0 && (
          <div key={deleted.length} role="alert" className="kostky-tile kostky-inline kostky-record">
            <span className="kostky-grow">{t('records.deleted')}</span>
            <Button className="kostky-primary" autoFocus onClick={(event) => undo(event.currentTarget)}>
              {t('records.undo')}
            </Button>
          </div>
        )}
        {failing && <div className="kostky-note kostky-minor">{t('records.unavailable')}</div>}
        {unreadable > 0 && (
          <div className="kostky-note kostky-minor">{t('records.unreadable', { count: unreadable })}</div>
        )}
        <BackupButtons database={database} />
      </div>
    </Dialog>
  );
}
