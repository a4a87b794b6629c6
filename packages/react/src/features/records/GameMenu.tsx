import type { ReactElement } from 'react';
import { useTetrisAddon } from '../../core.ts';
import { Button } from '../../core/components/Button.tsx';
import { CopyField } from '../../shared/controls/CopyField.tsx';
import { download } from '../../shared/controls/files.ts';
import { useCopy } from '../../shared/controls/use-copy.ts';
import { gameWindow } from '../../shared/game/page.ts';
import type { Entry } from '../../shared/storage/entry.ts';
import { withAssistedMark } from '../viewer/assisted-mark.ts';
import { useRecordsWords } from './use-words.ts';

interface GameMenuProps {
  entry: Entry;
  viewerUrl: string | undefined;
  onDelete: () => void;
}

/** Shares, downloads or deletes one game. */
export function GameMenu({ entry, viewerUrl, onDelete }: GameMenuProps): ReactElement {
  const { t } = useRecordsWords();
  const { document: page } = gameWindow(useTetrisAddon());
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
