import { cleanUpAll } from '@kostky/runtime';
import type { StoreApi } from 'zustand/vanilla';
import type { TetrisAddon } from '../../../core.ts';
import { listen } from '../../../core/dom/listen.ts';
import { LATE_PRESS_MS } from '../../../core/input/result-guard.ts';

/** A key that comes just after a verdict was meant for the piece, and must not scroll the page. Returns the cleanup. */
export function swallowLateKeys(
  addon: TetrisAddon,
  { store }: { store: Pick<StoreApi<{ phase: string }>, 'subscribe'> },
): () => void {
  const root = addon.getRoot()!;
  let endedAt = -Infinity;
  return cleanUpAll(
    store.subscribe((now, before) => {
      if (now.phase !== before.phase) endedAt = before.phase === 'playing' ? performance.now() : -Infinity;
    }),
    listen(root, {
      keydown(event) {
        const isLate = event.target === root && performance.now() < endedAt + LATE_PRESS_MS;
        if (isLate && /^( |Arrow.+)$/.test(event.key)) event.preventDefault();
      },
    }),
  );
}
