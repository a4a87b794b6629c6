import { heldPiece, nextPieces, type GameState } from '@kostky/rules';
import { isHoldUsed } from '@kostky/rules/internal';
import { forwardRef, useMemo, useRef, type ReactElement } from 'react';
import { useGameView } from '../hooks/context.ts';
import { useWatch } from '../hooks/use-watch.ts';
import { previewPainter } from '../render/preview-painter.ts';
import { classNames, withClass, type VariantProps } from './part.ts';
import { Surface } from './Surface.tsx';

interface PreviewProps {
  title: string;
  count: number;
  select: (game: GameState) => string;
  isSpent?: (game: GameState) => boolean;
}

const selectNext = (game: GameState): string => nextPieces(game).join('');
const selectHeld = (game: GameState): string => heldPiece(game) ?? '';
const spellOut = (letters: string): string => [...letters].join(', ') || '–';

function Preview({ title, count, select, isSpent = () => false }: PreviewProps): ReactElement {
  const { store } = useGameView();
  const painter = useMemo(() => previewPainter(select), [select]);
  const canvas = useRef<HTMLCanvasElement>(null);
  useWatch(store, select, (letters) => canvas.current!.setAttribute('aria-label', spellOut(letters)));
  useWatch(store, isSpent, (spent) => canvas.current!.classList.toggle('kostky-spent', spent));

  return (
    <>
      <div className="kostky-label">{title}</div>
      <div className={classNames('kostky-pieces', count > 1 && `kostky-of-${count}`)}>
        {/* The first game's pieces are for the server's markup. */}
        <Surface
          painter={painter}
          label={spellOut(select(store.getInitialState().game))}
          canvasRef={canvas}
        />
      </div>
    </>
  );
}

const classFor = (variant: VariantProps['variant']): string =>
  variant === 'arena' ? 'kostky-preview' : 'kostky-tile kostky-preview';

/** The pieces to come, as many as the rules show. It renders nothing under rules without a preview. */
export const NextPreview = forwardRef<HTMLDivElement, VariantProps>(function NextPreview(
  { variant, ...props },
  ref,
) {
  const { t, rules } = useGameView('<NextPreview>');
  const title = variant === 'arena' ? 'arenaNext' : rules.previews > 1 ? 'nextMany' : 'next';
  return (
    rules.previews > 0 && (
      <div {...withClass(`${classFor(variant)} kostky-next`, props)} ref={ref}>
        <Preview title={t(title)} count={rules.previews} select={selectNext} />
      </div>
    )
  );
});

/** The piece that the player has put aside, dimmed until it can come back. It renders nothing under rules without hold. */
export const HoldPreview = forwardRef<HTMLDivElement, VariantProps>(function HoldPreview(
  { variant, ...props },
  ref,
) {
  const { t, rules } = useGameView('<HoldPreview>');
  return (
    rules.hold && (
      <div {...withClass(classFor(variant), props)} ref={ref}>
        <Preview
          title={t(variant === 'arena' ? 'arenaHeld' : 'held')}
          count={1}
          select={selectHeld}
          isSpent={isHoldUsed}
        />
      </div>
    )
  );
});
