import type { TetrisAddon } from '../../core.ts';
import { reveal } from '../../core/store/controls.ts';

/** The window that the game is shown in, which may be an iframe's. */
export function gameWindow(addon: TetrisAddon): Window & typeof globalThis {
  return addon.getRoot()?.ownerDocument.defaultView ?? window;
}

/** Scrolls the board and the pad into view. On a phone they may be a screen away from what began the game. */
export function revealBoard(addon: TetrisAddon): void {
  const root = addon.getRoot();
  if (root) reveal(root);
}
