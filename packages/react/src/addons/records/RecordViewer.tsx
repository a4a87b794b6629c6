import type { ReactElement } from 'react';
import { useTetrisPreferences } from '../../core.ts';
import { Button } from '../Button.tsx';
import { ReplayViewer } from '../viewer/ReplayViewer.tsx';
import type { Entry } from '../storage/entry.ts';
import { useRecordsWords } from './words.ts';

/** A replay inside the dialog, in the words and the look of the game around it. */
export function RecordViewer({ entry, onBack }: { entry: Entry; onBack: () => void }): ReactElement {
  const { t, locale } = useRecordsWords();
  const { theme, patterns } = useTetrisPreferences().preferences;

  return (
    <>
      <ReplayViewer
        className="kostky-watched"
        replay={entry.replay!}
        assisted={entry.assisted}
        {...{ locale, theme, patterns }}
        autoPlay
        autoFocus
      />
      <Button icon="M15 5l-7 7 7 7" onClick={onBack}>
        {t('records.back')}
      </Button>
    </>
  );
}
