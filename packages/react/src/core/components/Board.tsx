import { forwardRef, useEffect } from 'react';
import { bindGestures } from '../input/gestures.ts';
import { createBoardPainter } from '../render/board-painter.ts';
import { useScene } from '../store/context.ts';
import { useElement, withClass, type PartProps } from './part.ts';
import { Surface } from './Surface.tsx';

/** The board on a canvas, with the ghost, effects and touch gestures. Children, such as `Overlay`, lie on top. */
export const Board = forwardRef<HTMLDivElement, PartProps>((props, ref) => {
  const { store, t } = useScene('<Board>');
  const element = useElement(ref);
  useEffect(() => bindGestures(element.current!, store), [element, store]);

  return (
    <div {...withClass('kostky-board', props)} ref={element}>
      <Surface painter={createBoardPainter} label={t('board')} />
      {props.children}
    </div>
  );
});
