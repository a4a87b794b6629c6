import type { TetrisAddon } from '../core.ts';

/** The window that the game is shown in, which may be an iframe's. */
export function windowOf(addon: TetrisAddon): Window & typeof globalThis {
  return addon.getRoot()?.ownerDocument.defaultView ?? window;
}
