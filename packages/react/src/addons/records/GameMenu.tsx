import { useState, type ReactElement } from 'react';
import { useTetrisAddon } from '../../core.ts';
import { Button } from '../Button.tsx';
import { download } from '../files.ts';
import { windowOf } from '../page.ts';
import { withAssistedMark } from '../viewer/assisted-mark.ts';
import type { Entry } from '../storage/entry.ts';
import { useRecordsWords } from './use-words.ts';

interface GameMenuProps {
  entry: Entry;
  viewerUrl: string | undefined;
  onDelete: () => void;
}

/** Shares, downloads or deletes one game. */
export function GameMenu({ entry, viewerUrl, onDelete }: GameMenuProps): ReactElement {
  const { t } = useRecordsWords();
  const { document: page, navigator } = windowOf(useTetrisAddon());
  const [copy, setCopy] = useState<'done' | 'refused'>();
  const replay = entry.replay && withAssistedMark(entry.replay, entry.assisted);
  const shared = viewerUrl ? new URL(`#${replay}`, new URL(viewerUrl, page.baseURI)).href : replay;

  async function copyText(): Promise<void> {
    try {
      await navigator.clipboard.writeText(shared!);
      setCopy('done');
    } catch {
      setCopy('refused');
    }
  }

  return (
    <div className="kostky-minor">
      <div className="kostky-row">
        {replay && (
          <>
            <Button onClick={copyText}>{t(viewerUrl ? 'records.copyLink' : 'records.copyReplay')}</Button>
            <Button
              onClick={() => download(page, `kostky-${entry.date.slice(0, 10)}.txt`, 'text/plain', replay)}
            >
              {t('records.download')}
            </Button>
          </>
        )}
        <Button onClick={onDelete}>{t('records.delete')}</Button>
      </div>
      <div role="status" className="kostky-report">
        {copy === 'done' && <span>{t(viewerUrl ? 'records.linkCopied' : 'records.replayCopied')}</span>}
        {copy === 'refused' && (
          <label className="kostky-list">
            <span>{t('records.copyYourself')}</span>
            <input
              className="kostky-field"
              form=""
              readOnly
              value={shared!}
              onFocus={({ target }) => target.select()}
            />
          </label>
        )}
      </div>
    </div>
  );
}
