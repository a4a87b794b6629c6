import { heldPiece, nextPieces, type GameState } from '@kostky/engine';
import { forwardRef, useMemo, type ReactElement } from 'react';
import { useTetrisMessages } from '../messages/use-messages.ts';
import { createPreviewPainter } from '../render/preview-painter.ts';
import { useGame } from '../store/context.ts';
import type { GameStore } from '../store/game-store.ts';
import { useRules, useTetrisState } from '../store/hooks.ts';
import { useTetrisPreferences } from '../store/preferences.ts';
import { withClass, type PartProps } from './part.ts';
import { Surface } from './Surface.tsx';

const selectNext = (state: GameState): string => nextPieces(state).join('');
const selectHeld = (state: GameState): string => heldPiece(state) ?? '';

interface PreviewProps {
  store: GameStore;
  title: 'next' | 'nextMany' | 'held';
  select: (state: GameState) => string;
}

function Preview({ store, title, select }: PreviewProps): ReactElement {
  const { t } = useTetrisMessages();
  const { patterns } = useTetrisPreferences().preferences;
  const letters = useTetrisState(select);
  const painter = useMemo(
    () => createPreviewPainter(store, () => select(store.getState()), patterns),
    [store, select, patterns],
  );

  return (
    <>
      <div className="kostky-label" aria-hidden>
        {t(title)}
      </div>
      <div className="kostky-pieces">
        <Surface painter={painter} label={`${t(title)}: ${[...letters].join(', ') || '–'}`} />
      </div>
    </>
  );
}

/** The pieces to come, as many as the rules show. It renders nothing under rules without a preview. */
export const NextPreview = forwardRef<HTMLDivElement, PartProps>(function NextPreview(props, ref) {
  const { store } = useGame('<NextPreview>');
  const { previews } = useRules();
  if (!previews) return null;
  const many = previews > 1;

  return (
    <div
      {...withClass(`kostky-tile kostky-preview kostky-next${many ? ' kostky-many' : ''}`, props)}
      ref={ref}
    >
      <Preview store={store} title={many ? 'nextMany' : 'next'} select={selectNext} />
    </div>
  );
});

/** The piece that the player has put aside. It renders nothing under rules without hold. */
export const HoldPreview = forwardRef<HTMLDivElement, PartProps>(function HoldPreview(props, ref) {
  const { store } = useGame('<HoldPreview>');
  if (!useRules().hold) return null;

  return (
    <div {...withClass('kostky-tile kostky-preview kostky-held', props)} ref={ref}>
      <Preview store={store} title="held" select={selectHeld} />
    </div>
  );
});
