import { useEffect, useRef, useState, type ReactElement } from 'react';
import type { Exercise, PracticeProps } from '../position/Game.tsx';
import { isPlayable } from '../position/position.ts';
import { Practice } from '../position/Practice.tsx';
import { createDraft, fumenOf } from './draft.ts';
import { EditorPanel } from './EditorPanel.tsx';

/** The props of `BoardEditor`. */
export interface BoardEditorProps extends PracticeProps {
  /** What it opens with, and loads whenever this changes: a fumen, or a link or a message that has one. */
  fumen?: string;
  /** Called with the pages as a fumen after each edit. You may pass that back to `fumen`. */
  onChange?: (fumen: string) => void;
  /** Your page that passes what follows `#` to `fumen`. With it, the editor offers a link to the pages. */
  editorUrl?: string;
  /**
   * Opens in a game from the first page, unless `fumen` is bad or that page too high. It does not take focus.
   * @default false
   */
  autoStart?: boolean;
  /** With each change, `true` plays from the page on show, as `autoStart` does, and `false` returns to the editor. */
  playing?: boolean;
  /** Called when the player begins a game or returns from it. Keep it in your address, and Back will work. */
  onPlayingChange?: (playing: boolean) => void;
}

/** Paints positions, reads and writes them as fumen, and plays from them. It stands alone, with a game of its own. */
export function BoardEditor({
  fumen,
  onChange,
  editorUrl,
  autoStart = false,
  className = '',
  ...props
}: BoardEditorProps): ReactElement {
  const [draft] = useState(() => createDraft(fumen));
  /** The last text that came in, and the last that went out. */
  const known = useRef<{ given?: string; written?: string }>({ given: fumen });

  useEffect(() => {
    const { given, written } = known.current;
    known.current.given = fumen;
    if (fumen && fumen !== given && fumen !== written) draft.load(fumen);
  }, [draft, fumen]);

  useEffect(
    () =>
      draft.store.subscribe((now, before) => {
        const written = onChange && now.pages !== before.pages && fumenOf(now.pages);
        if (!written) return;
        known.current.written = written;
        onChange(written);
      }),
    [draft, onChange],
  );

  function current(): Exercise | undefined {
    const { pages, index, refusal } = draft.store.getState();
    return !refusal && isPlayable(pages[index]!) ? { position: pages[index]!, isUnasked: true } : undefined;
  }

  return (
    <Practice
      {...props}
      className={`kostky-editor ${className}`.trim()}
      first={autoStart || props.playing ? current() : undefined}
      current={current}
      show={(play) => <EditorPanel draft={draft} url={editorUrl} play={play} />}
    />
  );
}
