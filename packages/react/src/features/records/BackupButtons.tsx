import { useState, type ReactElement } from 'react';
import { useTetrisAddon, useTetrisPreferences } from '../../core.ts';
import { Button } from '../../core/components/Button.tsx';
import { download, readText } from '../../shared/controls/files.ts';
import { useField } from '../../shared/controls/use-field.ts';
import { gameWindow } from '../../shared/game/page.ts';
import type { RecordsDatabase } from '../../shared/storage/database.ts';
import type { SavedGame } from '../../shared/storage/formats.ts';
import { listSlots } from '../../shared/storage/slots.ts';
import { applyEdit } from '../saves/preference-entries.ts';
import { useStorageStore } from '../saves/storage-state.ts';
import { importBackup, MAX_BACKUP_BYTES, writeBackup } from './backup.ts';
import { useRecordsWords } from './use-words.ts';

/** Moves everything to another device, by way of one file. */
export function BackupButtons({ database }: { database: RecordsDatabase }): ReactElement {
  const addon = useTetrisAddon();
  const store = useStorageStore();
  const { changes, setChanges } = useTetrisPreferences();
  const { t } = useRecordsWords();
  const [report, setReport] = useState('');

  const savedGames = (): SavedGame[] =>
    listSlots(store.getState().storage!.data).filter(({ ended }) => !ended);

  async function exportFile(): Promise<void> {
    const name = `kostky-${new Date().toISOString().slice(0, 10)}.json`;
    const text = writeBackup(
      [...(await database.list('recent')), ...savedGames()],
      changes,
      await database.highMarks(),
    );
    download(gameWindow(addon).document, name, 'application/json', text);
  }

  async function importFile(file: File): Promise<string> {
    if (file.size > MAX_BACKUP_BYTES) return t('records.tooBig');
    const saved = savedGames().map(({ replay }) => replay);
    const backup = await importBackup(await readText(file), {
      known: async (replays) => [...(await database.known(replays)), ...saved],
      add: database.add,
    });
    if (typeof backup === 'string') return t(`records.${backup}`);

    const { added, isStored, known, damaged, marks, preferences, lostPreferences } = backup;
    for (const [name, reached] of Object.entries(marks)) await database.highMark(name, reached);
    setChanges(applyEdit(preferences, {}, changes));
    return [
      isStored ? t(added ? 'records.added' : 'records.noneAdded', { count: added }) : t('records.notKept'),
      isStored && known && t('records.known', { count: known }),
      damaged && t('records.damaged', { count: damaged }),
      lostPreferences && t('records.lostPreferences'),
    ]
      .filter(Boolean)
      .join(' ');
  }

  const picker = useField<HTMLInputElement>((input) => {
    const file = input.files?.[0];
    if (!file) return;
    // Or choosing the same file again would do nothing.
    input.value = '';
    setReport(t('records.importing'));
    importFile(file).then(setReport, () => setReport(t('records.cutOff')));
  });

  return (
    <div>
      <div className="kostky-row">
        <Button icon="M12 4v11M7 10l5 5 5-5M5 20h14" onClick={exportFile}>
          {t('records.export')}
        </Button>
        <Button icon="M12 15V4M7 9l5-5 5 5M5 20h14" onClick={() => picker.ref.current!.click()}>
          {t('records.import')}
        </Button>
      </div>
      <input type="file" hidden {...picker} />
      <div role="status" className="kostky-report">
        {report}
      </div>
    </div>
  );
}
