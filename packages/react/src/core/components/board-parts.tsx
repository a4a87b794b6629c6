// What `Board` and `CellGrid` share.
import { cleanUpAll } from '@kostky/runtime';
import { useEffect, useMemo, type ForwardedRef, type ReactNode, type RefObject } from 'react';
import { useStore } from 'zustand';
import { useGameView } from '../hooks/context.ts';
import { bindGestures } from '../input/gestures.ts';
import { pauseOutOfSight } from '../input/visibility.ts';
import { layerPainter } from '../render/layer-painter.ts';
import type { GameStore } from '../store/state.ts';
import { useElement } from './part.ts';
import { Surface } from './Surface.tsx';

/** The ref for a board's element, which takes gestures and pauses the game when it leaves the screen. */
export function useBoardElement(
  store: GameStore,
  forwarded: ForwardedRef<HTMLDivElement>,
): RefObject<HTMLDivElement | null> {
  const element = useElement(forwarded);
  useEffect(
    () => cleanUpAll(bindGestures(element.current!, store), pauseOutOfSight(element.current!, store)),
    [element, store],
  );
  return element;
}

/** The add-ons' layers, on a canvas that is there only while there are some. */
export function Layers({ rowsAbove }: { rowsAbove: number }): ReactNode {
  const hasLayers = useStore(useGameView().store.slow, ({ layers }) => layers.length > 0);
  const painter = useMemo(() => layerPainter(rowsAbove), [rowsAbove]);
  return hasLayers && <Surface painter={painter} tall={rowsAbove > 0} />;
}
