import { useEffect, useRef, type CSSProperties, type ReactElement } from 'react';
import { useTetrisMessages, useTetrisPreferences } from '../../core.ts';
import { Icon } from '../Icon.tsx';
import { ReplayViewer } from '../viewer/ReplayViewer.tsx';
import { VIEWER_WORDS, type ViewerWord } from '../viewer/words.ts';
import { useRecordsWords } from './words.ts';

/** The game's own words that a viewer shows. None has plural forms, so `t` gives each back whole. */
const GAME_WORDS = [
  ...(['board', 'score', 'level', 'lines', 'next', 'nextMany', 'held', 'space'] as const),
  ...(['goalTitle', 'overTitle', 'levelUp', 'spin', 'miniSpin', 'backToBack', 'combo', 'perfect'] as const),
];

/** The height leaves room for the head of the dialog and for the button. */
const VIEWER = { margin: '-10px -10px 0', '--kostky-max-height': 'calc(100svh - 170px)' } as CSSProperties;

/** A replay inside the dialog, in the words and the look of the game around it. */
export function Watch({ replay, onBack }: { replay: string; onBack: () => void }): ReactElement {
  const { t, locale } = useRecordsWords();
  const outer = useTetrisMessages(VIEWER_WORDS);
  const { theme, patterns } = useTetrisPreferences().preferences;
  const names = [...GAME_WORDS, ...(Object.keys(VIEWER_WORDS.en) as ViewerWord[])];
  const messages = Object.fromEntries(names.map((name) => [name, outer.t(name)]));
  const box = useRef<HTMLDivElement>(null);

  // The button that opened it is hidden now. A bad replay's viewer can take focus as well.
  useEffect(() => box.current!.querySelector<HTMLElement>('.kostky')!.focus(), []);

  return (
    <>
      <div ref={box} style={VIEWER}>
        <ReplayViewer {...{ replay, locale, theme, patterns, messages }} autoPlay />
      </div>
      <button type="button" className="kostky-button" onClick={onBack}>
        <Icon path="M15 5l-7 7 7 7" />
        {t('records.back')}
      </button>
    </>
  );
}
