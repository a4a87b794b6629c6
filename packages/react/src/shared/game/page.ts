import type { TetrisAddon } from '../../core.ts';

/** The window that the game is shown in, which may be an iframe's. */
export function gameWindow(addon: TetrisAddon): Window & typeof globalThis {
  return addon.getRoot()?.ownerDocument.defaultView ?? window;
}

/** On a phone the add-ons' buttons are a screen below the board. */
export function revealBoard(addon: TetrisAddon): void {
  addon.getRoot()?.querySelector('.kostky-board')?.scrollIntoView?.({ block: 'nearest' });
}
