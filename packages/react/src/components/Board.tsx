import { forwardRef, useEffect, useMemo } from 'react';
import { bindGestures } from '../input/gestures.ts';
import { useTetrisMessages } from '../messages/use-messages.ts';
import { createBoardPainter } from '../render/board-painter.ts';
import { useGame } from '../store/context.ts';
import { useTetrisPreferences } from '../store/preferences.ts';
import { useElement, withClass, type PartProps } from './part.ts';
import { Surface } from './Surface.tsx';

/** The board on a canvas, with the ghost, effects and touch gestures. Children, such as `Overlay`, lie on top. */
export const Board = forwardRef<HTMLDivElement, PartProps>(function Board({ children, ...props }, ref) {
  const { store } = useGame('<Board>');
  const { ghost, patterns } = useTetrisPreferences().preferences;
  const translator = useTetrisMessages();
  const element = useElement(ref);
  const painter = useMemo(
    () => createBoardPainter(store, ghost, patterns, translator),
    [store, ghost, patterns, translator],
  );
  useEffect(() => bindGestures(element.current!, store), [element, store]);

  return (
    <div {...withClass('kostky-board', props)} ref={element}>
      <Surface painter={painter} label={translator.t('board')} />
      {children}
    </div>
  );
});
