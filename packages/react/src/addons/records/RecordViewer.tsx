import type { ReactElement } from 'react';
import { useTetrisMessages, useTetrisPreferences, type Messages } from '../../core.ts';
import { Button } from '../Button.tsx';
import { GOAL_PARTS } from '../game-kind.ts';
import { GOAL_WORDS } from '../viewer/describe-kind.ts';
import { ReplayViewer } from '../viewer/ReplayViewer.tsx';
import { VIEWER_WORDS, type ViewerWord } from '../viewer/words.ts';
import type { Entry } from '../storage/entry.ts';
import { useRecordsWords } from './words.ts';

/** The game's own words that a viewer shows. None has plural forms, so `t` gives each back whole. */
const GAME_WORDS = [
  ...(['board', 'score', 'level', 'lines', 'next', 'nextMany', 'held', 'space'] as const),
  ...(['goalTitle', 'overTitle', 'levelUp', 'spin', 'miniSpin', 'backToBack', 'combo', 'perfect'] as const),
];

/** A replay inside the dialog, in the words and the look of the game around it. */
export function RecordViewer({ entry, onBack }: { entry: Entry; onBack: () => void }): ReactElement {
  const { t, locale } = useRecordsWords();
  const outer = useTetrisMessages(VIEWER_WORDS);
  const { theme, patterns } = useTetrisPreferences().preferences;
  const names = [...GAME_WORDS, ...(Object.keys(VIEWER_WORDS.en) as ViewerWord[])];
  const messages: Messages = Object.fromEntries(names.map((name) => [name, outer.t(name)]));
  // These have plural forms, so each is passed on in the form that this game needs.
  for (const part of GOAL_PARTS) {
    const count = entry.goal?.[part];
    if (count) messages[GOAL_WORDS[part]] = outer.t(GOAL_WORDS[part], { count });
  }

  return (
    <>
      <ReplayViewer
        className="kostky-watched"
        replay={entry.replay!}
        assisted={entry.assisted}
        {...{ locale, theme, patterns, messages }}
        autoPlay
        autoFocus
      />
      <Button icon="M15 5l-7 7 7 7" onClick={onBack}>
        {t('records.back')}
      </Button>
    </>
  );
}
