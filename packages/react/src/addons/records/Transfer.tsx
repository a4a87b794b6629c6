import { useRef, useState, type ReactElement } from 'react';
import { useTetrisAddon, useTetrisPreferences } from '../../core.ts';
import { Icon } from '../Icon.tsx';
import { windowOf } from '../page.ts';
import { useLink } from '../saves/link.ts';
import type { Archive } from './archive.ts';
import { MAX_BACKUP_BYTES, readBackup, writeBackup } from './backup.ts';
import { useRecordsWords } from './words.ts';

function download(page: Document, name: string, text: string): void {
  const link = page.createElement('a');
  link.download = name;
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  link.click();
  // Safari reads the address only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(link.href), 1000);
}

/** Moves everything to another device, by way of one file. */
export function Transfer({ archive }: { archive: Archive }): ReactElement {
  const addon = useTetrisAddon();
  const [, { storage }] = useLink();
  const { changes, setChanges } = useTetrisPreferences();
  const { t } = useRecordsWords();
  const picker = useRef<HTMLInputElement>(null);
  const [report, setReport] = useState('');

  const allGames = (): Parameters<typeof writeBackup>[0] => [
    ...archive.contents().entries,
    ...storage!.keeper.list(),
  ];

  function exportFile(): void {
    const name = `kostky-${new Date().toISOString().slice(0, 10)}.json`;
    download(windowOf(addon).document, name, writeBackup(allGames(), changes));
  }

  async function importFile(file: File): Promise<string> {
    if (file.size > MAX_BACKUP_BYTES) return t('records.tooBig');
    const bytes = new Uint8Array(await file.arrayBuffer());
    await archive.refresh();
    const backup = await readBackup(
      bytes,
      allGames().map(({ replay }) => replay),
    );
    if (typeof backup === 'string') return t(`records.${backup}`);

    const { entries, known, damaged, preferences, lostPreferences } = backup;
    await archive.add(entries);
    setChanges({ ...preferences, ...changes });
    return [
      t(entries.length ? 'records.added' : 'records.noneAdded', { count: entries.length }),
      known && t('records.known', { count: known }),
      damaged && t('records.damaged', { count: damaged }),
      lostPreferences && t('records.lostPreferences'),
    ]
      .filter(Boolean)
      .join(' ');
  }

  return (
    <div>
      <div className="kostky-row">
        <button type="button" className="kostky-button" onClick={exportFile}>
          <Icon path="M12 4v11M7 10l5 5 5-5M5 20h14" />
          {t('records.export')}
        </button>
        <button type="button" className="kostky-button" onClick={() => picker.current!.click()}>
          <Icon path="M12 15V4M7 9l5-5 5 5M5 20h14" />
          {t('records.import')}
        </button>
      </div>
      <input
        ref={picker}
        type="file"
        form=""
        style={{ display: 'none' }}
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (!file) return;
          // Or choosing the same file again would do nothing.
          target.value = '';
          setReport(t('records.importing'));
          importFile(file).then(setReport, () => setReport(t('records.cutOff')));
        }}
      />
      <div role="status" style={{ paddingTop: report && 10 }}>
        {report}
      </div>
    </div>
  );
}
