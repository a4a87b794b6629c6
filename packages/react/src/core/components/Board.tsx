import { stackHeight } from '@kostky/rules/internal';
import { forwardRef, useMemo } from 'react';
import { useStore } from 'zustand';
import { useGameView } from '../hooks/context.ts';
import { boardPainter } from '../render/board-painter.ts';
import { Layers, useBoardElement } from './board-parts.tsx';
import { Feats } from './Feats.tsx';
import { classNames, withClass, type VariantProps } from './part.ts';
import { Surface } from './Surface.tsx';

/** The rows in which a new piece appears. */
const SPAWN_ROWS = 2;
const DANGER_HEIGHT = 16;

/**
 * The board on a canvas, with the ghost, effects and touch gestures. Children, such as `Overlay`, lie on top.
 * The arena's variant shows two hidden rows above its box, and leaves the captions to `Feats`.
 */
export const Board = forwardRef<HTMLDivElement, VariantProps>(function Board(
  { variant, children, ...props },
  ref,
) {
  const { store, t, rules } = useGameView('<Board>');
  const element = useBoardElement(store, ref);
  const isArena = variant === 'arena';
  const rowsAbove = isArena && rules.hiddenRows ? SPAWN_ROWS : 0;
  const painter = useMemo(() => boardPainter(rowsAbove), [rowsAbove]);
  const inDanger = useStore(store.slow, ({ game }) => isArena && stackHeight(game) >= DANGER_HEIGHT);

  return (
    <div
      {...withClass(classNames('kostky-board', isArena && 'kostky-open', inDanger && 'kostky-danger'), props)}
      ref={element}
    >
      <Surface painter={painter} label={t('board')} tall={rowsAbove > 0} />
      <Layers rowsAbove={rowsAbove} />
      {!isArena && <Feats />}
      {children}
    </div>
  );
});
