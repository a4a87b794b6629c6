import { useDeferredValue, useMemo, type CSSProperties, type KeyboardEvent, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { useTetrisMessages } from '../../../core.ts';
import { Button, IconButton } from '../../../core/components/Button.tsx';
import { BIN_ICON, MINUS_ICON, PLUS_ICON, TAKE_BACK_ICON } from '../../../core/components/icons.ts';
import { ROWS } from '../../../shared/game/stack.ts';
import { CopyButton } from '../parts/CopyButton.tsx';
import type { Exercise } from '../position/Game.tsx';
import { Pager } from '../position/Pager.tsx';
import { PlayButtons } from '../position/PlayButtons.tsx';
import { Brushes } from './Brushes.tsx';
import { Canvas } from './Canvas.tsx';
import { fumenOf, type Draft } from './draft.ts';
import { PageFields, PasteField } from './fields.tsx';
import { EDITOR_WORDS } from './words.ts';

const ICONS = {
  takeBack: TAKE_BACK_ICON,
  mirror: 'M12 3v18M8 8l-4 4 4 4M16 8l4 4-4 4',
  clear: BIN_ICON,
  addPage: PLUS_ICON,
  removePage: MINUS_ICON,
};

function Export({ draft, url }: { draft: Draft; url: string | undefined }): ReactElement {
  const { t } = useTetrisMessages(EDITOR_WORDS);
  const pages = useDeferredValue(useStore(draft.store, (state) => state.pages));
  const fumen = useMemo(() => fumenOf(pages), [pages]);
  if (!fumen) return <div role="alert">{t('editor.tooLong')}</div>;
  return (
    <div className="kostky-row">
      <CopyButton label={t('editor.copyFumen')} text={fumen} />
      {url !== undefined && <CopyButton label={t('editor.copyLink')} text={fumen} url={url} />}
    </div>
  );
}

interface EditorPanelProps {
  draft: Draft;
  url: string | undefined;
  play: (exercise: Exercise) => void;
}

/** The board and all its tools. */
export function EditorPanel({ draft, url, play }: EditorPanelProps): ReactElement {
  const { t } = useTetrisMessages(EDITOR_WORDS);
  const { pages, index, earlier } = useStore(draft.store);
  const page = pages[index]!;
  // One width for all pages, at which the highest still fits the screen.
  const height = Math.max(...pages.map(({ rows }) => rows.length));
  const style = height > ROWS ? ({ '--_k-rows': height } as CSSProperties) : undefined;

  function takeBackByKey(event: KeyboardEvent): void {
    const isUndo = (event.ctrlKey || event.metaKey) && !event.shiftKey && event.key.toLowerCase() === 'z';
    if (!isUndo || (event.target as Element).matches('input, textarea')) return;
    event.preventDefault();
    draft.takeBack();
  }

  return (
    <div className="kostky-workbench">
      <div className="kostky-workbench-card" style={style} onKeyDown={takeBackByKey}>
        <Canvas draft={draft} />
        <Brushes draft={draft} />
        <div className="kostky-workbench-tools">
          <div className="kostky-row">
            {(['takeBack', 'mirror', 'clear'] as const).map((name) => (
              <Button
                key={name}
                icon={ICONS[name]}
                aria-disabled={(name === 'takeBack' && !earlier.length) || undefined}
                onClick={draft[name]}
              >
                {t(`editor.${name}`)}
              </Button>
            ))}
          </div>
          <PlayButtons position={page} play={play} />
          <PageFields draft={draft} page={page} />
          <div className="kostky-inline">
            <Pager index={index} count={pages.length} onTurn={(to) => draft.store.setState({ index: to })} />
            {(['addPage', 'removePage'] as const).map((name) => (
              <IconButton key={name} icon={ICONS[name]} label={t(`editor.${name}`)} onClick={draft[name]} />
            ))}
          </div>
          <div className="kostky-list kostky-exchange">
            <PasteField draft={draft} />
            <Export draft={draft} url={url} />
          </div>
        </div>
      </div>
    </div>
  );
}
