import type { ReactElement } from 'react';
import { useTetrisAddon } from '../../core.ts';
import { Button } from '../Button.tsx';
import { CopyField } from '../CopyField.tsx';
import { download } from '../files.ts';
import { windowOf } from '../page.ts';
import { useCopy } from '../use-copy.ts';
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
  const { document: page } = windowOf(useTetrisAddon());
  const replay = entry.replay && withAssistedMark(entry.replay, entry.assisted);
  const [copy, { outcome, text }] = useCopy(`${viewerUrl ? '#' : ''}${replay}`, viewerUrl || undefined);

  return (
    <div className="kostky-minor">
      <div className="kostky-row">
        {replay && (
          <>
            <Button onClick={copy}>{t(viewerUrl ? 'records.copyLink' : 'records.copyReplay')}</Button>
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
        {outcome === 'done' && <span>{t(viewerUrl ? 'records.linkCopied' : 'records.replayCopied')}</span>}
        {outcome === 'refused' && (
          <CopyField className="kostky-list" label={t('records.copyYourself')} text={text} />
        )}
      </div>
    </div>
  );
}
