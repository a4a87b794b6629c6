// Bundlers lay modules out in this order, and gzip does best with the words, then the engine, then the parts.
export { useTetrisMessages } from './core/messages/use-messages.ts';
export { createTetrisStore } from './core/store/held-store.ts';
export { Board } from './core/components/Board.tsx';
export { CellGrid } from './core/components/CellGrid.tsx';
export { KeyList } from './core/components/KeyList.tsx';
export { Overlay } from './core/components/Overlay.tsx';
export type { Layout, PartProps, VariantProps } from './core/components/part.ts';
export { HoldPreview, NextPreview } from './core/components/Previews.tsx';
export { StatsPanel } from './core/components/StatsPanel.tsx';
export { Tetris, type TetrisProps } from './core/components/Tetris.tsx';
export { TetrisProvider, type TetrisProviderProps } from './core/components/TetrisProvider.tsx';
export { TetrisRoot } from './core/components/TetrisRoot.tsx';
export { TouchPad } from './core/components/TouchPad.tsx';
export type { Control, KeyBindings, KeyScope } from './core/input/keys.ts';
export type { AddonWords, Locale, Message, Messages, Translator } from './core/messages/types.ts';
export type { Palette } from './core/render/palette.ts';
export { useTetrisAddon, type BoardLayer, type KeyClaim, type TetrisAddon } from './core/store/addon.ts';
export { useTetrisControls, useTetrisEvent, useTetrisState } from './core/store/hooks.ts';
export {
  useTetrisPreferences,
  type PreferenceChanges,
  type Preferences,
  type Theme,
} from './core/store/preferences.ts';
export type { Driver, GameResult, Session, TetrisControls, TetrisStore } from './core/store/types.ts';
