import { useEffect } from 'react';
import { useStore } from 'zustand';
import { storePerGame } from '../../shared/game/per-game.ts';
import type { ResultFigure } from '../report/Report.tsx';

const useFiguresStore = /* @__PURE__ */ storePerGame(() => ({ figures: [] as ResultFigure[] }));

export const useExtraFigures = (): ResultFigure[] => useStore(useFiguresStore(), ({ figures }) => figures);

/** Adds a figure of another add-on's to those that `Results` shows, unless `value` is missing. */
export function useResultFigure(label: string, value: string | undefined): void {
  const store = useFiguresStore();
  useEffect(() => {
    if (value === undefined) return;
    const figure = { label, value };
    store.setState(({ figures }) => ({ figures: [...figures, figure] }));
    return () => store.setState(({ figures }) => ({ figures: figures.filter((it) => it !== figure) }));
  }, [store, label, value]);
}
