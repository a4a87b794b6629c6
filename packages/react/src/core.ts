// Bundlers lay modules out in this order, and gzip does best with the words, then the engine, then the parts.
export { useTetrisMessages } from './messages/use-messages.ts';
export { createTetrisStore } from './store/held-store.ts';
export { Board } from './components/Board.tsx';
export { CellGrid } from './components/CellGrid.tsx';
export { KeyList } from './components/KeyList.tsx';
export { Overlay } from './components/Overlay.tsx';
export type { Layout, PartProps, VariantProps } from './components/part.ts';
export { HoldPreview, NextPreview } from './components/Previews.tsx';
export { StatsPanel } from './components/StatsPanel.tsx';
export { Tetris, type TetrisProps } from './components/Tetris.tsx';
export { TetrisProvider, type TetrisProviderProps } from './components/TetrisProvider.tsx';
export { TetrisRoot } from './components/TetrisRoot.tsx';
export { TouchPad } from './components/TouchPad.tsx';
export type { Control, KeyBindings, KeyScope } from './input/keys.ts';
export type { AddonWords, Locale, Message, Messages, Translator } from './messages/types.ts';
export type { Palette } from './render/palette.ts';
export { useTetrisAddon, type BoardLayer, type KeyClaim, type TetrisAddon } from './store/addon.ts';
export { useTetrisControls, useTetrisEvent, useTetrisState } from './store/hooks.ts';
export {
  useTetrisPreferences,
  type PreferenceChanges,
  type Preferences,
  type Theme,
} from './store/preferences.ts';
export type { Driver, GameResult, Session, TetrisControls, TetrisStore } from './store/types.ts';
