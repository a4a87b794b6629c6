import { heldPiece, nextPieces, type GameState } from '@kostky/rules';
import { forwardRef, useMemo, type ReactElement } from 'react';
import { previewOf } from '../render/preview-painter.ts';
import { useScene, useSnapshot } from '../store/context.ts';
import { withClass, type PartProps } from './part.ts';
import { Surface } from './Surface.tsx';

const selectNext = (state: GameState): string => nextPieces(state).join('');
const selectHeld = (state: GameState): string => heldPiece(state) ?? '';

function Preview({ title, select }: { title: string; select: (state: GameState) => string }): ReactElement {
  const letters = useSnapshot(useScene().store, ({ game }) => select(game));
  const painter = useMemo(() => previewOf(select), [select]);

  return (
    <>
      <div className="kostky-label">{title}</div>
      <div className={letters.length > 1 ? 'kostky-pieces kostky-more' : 'kostky-pieces'}>
        <Surface painter={painter} label={[...letters].join(', ') || '–'} />
      </div>
    </>
  );
}

/** The pieces to come, as many as the rules show. It renders nothing under rules without a preview. */
export const NextPreview = forwardRef<HTMLDivElement, PartProps>((props, ref) => {
  const { t, rules } = useScene('<NextPreview>');
  return (
    rules.previews > 0 && (
      <div {...withClass('kostky-tile kostky-preview kostky-next', props)} ref={ref}>
        <Preview title={t(rules.previews > 1 ? 'nextMany' : 'next')} select={selectNext} />
      </div>
    )
  );
});

/** The piece that the player has put aside. It renders nothing under rules without hold. */
export const HoldPreview = forwardRef<HTMLDivElement, PartProps>((props, ref) => {
  const { t, rules } = useScene('<HoldPreview>');
  return (
    rules.hold && (
      <div {...withClass('kostky-tile kostky-preview', props)} ref={ref}>
        <Preview title={t('held')} select={selectHeld} />
      </div>
    )
  );
});
