import type { TetrisAddon, TetrisControls } from '../../core.ts';
import { incomingRows } from '../../engine.ts';

/** Hears garbage arrive, which causes no event, with all the rows that wait by then. Returns the cleanup. */
export function onIncoming(
  addon: TetrisAddon,
  { getState }: Pick<TetrisControls, 'getState'>,
  listener: (rows: number) => void,
): () => void {
  let known = incomingRows(getState());
  return addon.subscribe(() => {
    const before = known;
    known = incomingRows(getState());
    if (known > before) listener(known);
  });
}
