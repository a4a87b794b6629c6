import { listen } from '../../addons/listen.ts';
import type { TetrisAddon } from '../../core.ts';
import type { Trainer } from './trainer.ts';

const LATE_MS = 500;

/** A key that comes just after a verdict was meant for the piece, and must not scroll the page. Returns the undo. */
export function swallowLateKeys(addon: TetrisAddon, { store }: Trainer): () => void {
  const root = addon.getRoot()!;
  let endedAt = -Infinity;
  const undos = [
    store.subscribe((now, before) => {
      if (now.phase !== before.phase) endedAt = before.phase === 'playing' ? performance.now() : -Infinity;
    }),
    listen(root, ['keydown'], (event) => {
      const scrolls = /^( |Arrow.+)$/.test((event as KeyboardEvent).key);
      if (scrolls && event.target === root && performance.now() < endedAt + LATE_MS) event.preventDefault();
    }),
  ];
  return () => undos.forEach((undo) => undo());
}
