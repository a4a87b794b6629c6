export { AddonBoundary } from './core/components/AddonBoundary.tsx';
export { Board } from './core/components/Board.tsx';
export { CellGrid } from './core/components/CellGrid.tsx';
export { Feats } from './core/components/Feats.tsx';
export { KeyList } from './core/components/KeyList.tsx';
export { Overlay } from './core/components/Overlay.tsx';
export type { Layout, PartProps, VariantProps } from './core/components/part.ts';
export { HoldPreview, NextPreview } from './core/components/Previews.tsx';
export { StatsPanel } from './core/components/StatsPanel.tsx';
export { Tetris, type TetrisProps } from './core/components/Tetris.tsx';
export { TetrisProvider, type TetrisProviderProps } from './core/components/TetrisProvider.tsx';
export { TetrisRoot } from './core/components/TetrisRoot.tsx';
export { TouchPad } from './core/components/TouchPad.tsx';
export type { Palette } from './core/dom/palette.ts';
export {
  useTetrisAddon,
  useTetrisControls,
  useTetrisEvent,
  useTetrisPreferences,
  useTetrisState,
  useTetrisTime,
} from './core/hooks/hooks.ts';
export { useTetrisMessages } from './core/hooks/use-messages.ts';
export type { AddonWords, Locale, Message, Messages, Translator } from './core/messages/types.ts';
export type { Control, KeyBindings, KeyScope } from './core/preferences/keys.ts';
export type { PreferenceChanges, Preferences, Theme } from './core/preferences/preferences.ts';
export { imageSkin } from './core/render/image-skin.ts';
export { flatSkin, neonSkin, pixelSkin, type Skin } from './core/render/skins.ts';
export type { TetrisAddon } from './core/store/addon.ts';
export type { Driver, GameResult, Session } from '@kostky/runtime';
export { createTetrisStore } from './core/store/site-store.ts';
export type { BoardLayer, KeyClaim, TetrisControls, TetrisStore } from './core/store/types.ts';
