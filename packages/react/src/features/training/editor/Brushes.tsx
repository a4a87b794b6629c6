import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { useTetrisMessages } from '../../../core.ts';
import { Button } from '../../../core/components/Button.tsx';
import type { Draft } from './draft.ts';
import { EDITOR_WORDS } from './words.ts';

const ERASER = 'M9 20l-5-5L15 4l6 6-10 10zM9 20h11M9 10l6 6';

export function Brushes({ draft }: { draft: Draft }): ReactElement {
  const { t } = useTetrisMessages(EDITOR_WORDS);
  const chosen = useStore(draft.store, (state) => state.brush);
  const names: Record<string, string> = { G: t('editor.grey'), '.': t('editor.eraser') };

  return (
    <div role="group" aria-label={t('editor.brush')} className="kostky-brushes">
      {[...'GIJLOSTZ.'].map((brush) => (
        <Button
          key={brush}
          icon={brush === '.' ? ERASER : undefined}
          aria-label={names[brush] ?? brush}
          title={names[brush]}
          aria-pressed={brush === chosen}
          onClick={() => draft.store.setState({ brush })}
        >
          {brush !== '.' && (
            <span className={`kostky-swatch kostky-is-${brush.toLowerCase()}`}>
              <span translate="no">{brush}</span>
            </span>
          )}
        </Button>
      ))}
    </div>
  );
}
